story: >-
  EKS refuses a config change, and the exporter is cut off two minutes later, before the page is due. The spec is corrected
  a minute after that. What the exporter last saw fits a corrected spec as well as a lasting refusal, so nothing pages.
crds: 2026
until: 40m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Label key is not valid"
- {at: 7m, connected: false}
- {at: 8m, patch: [{use: nodegroup-and-pool-recover}]}
- {at: 15m, connected: true}
expect: []
