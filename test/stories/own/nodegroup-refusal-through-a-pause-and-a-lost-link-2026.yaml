story: >-
  EKS refuses a config change, which pages. A backup pauses the Cluster from minute 25 to 29, and from minute 28 to 42
  the exporter is cut off. Nobody can tell that the pause or the refusal has ended, so there is one unbroken page.
crds: 2026
until: 75m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Label key is not valid"
- {at: 25m, patch: [{use: cluster-pauses}]}
- {at: 28m, connected: false}
- {at: 29m, patch: [{use: cluster-resumes}]}
- {at: 42m, connected: true}
- {at: 60m, patch: [{use: nodegroup-and-pool-recover}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 15m], resolves: [60m, 67m]}
tolerate:
- {alert: ConditionExporterWatchFailing}
