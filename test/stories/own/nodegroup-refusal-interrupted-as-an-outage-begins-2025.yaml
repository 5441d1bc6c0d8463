story: >-
  EKS refuses a config change, which pages. At minute 25 a read is throttled in the refusal's place, for two minutes, and
  just then the exporter goes down. The refusal has not ended, so there is one unbroken page.
crds: 2025
until: 70m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
- at: 5m
  patch:
  - &refused
    use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Label key is not valid"
- {at: 25m, patch: [{use: nodegroup-fails, message: "failed to describe nodegroup: ThrottlingException: Rate exceeded"}]}
- {at: 26m, running: false}
- {at: 27m, patch: [*refused]}
- {at: 38m, running: true}
- {at: 55m, patch: [{use: nodegroup-and-pool-recover}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 15m], resolves: [55m, 62m]}
