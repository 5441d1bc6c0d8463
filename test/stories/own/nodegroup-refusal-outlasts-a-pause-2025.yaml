story: >-
  EKS refuses a config change, which pages. Someone then pauses the Cluster for four minutes, and the exporter restarts
  during the pause. A pause of under five minutes resolves nothing, so there is one page, until the spec is corrected.
crds: 2025
until: 70m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Label key is not valid"
- {at: 25m, patch: [{use: cluster-pauses}]}
- {at: 26m, restart: true}
- {at: 29m, patch: [{use: cluster-resumes}]}
- {at: 50m, patch: [{use: nodegroup-and-pool-recover}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 15m], resolves: [50m, 57m]}
