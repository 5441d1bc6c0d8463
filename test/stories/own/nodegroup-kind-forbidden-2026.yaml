story: >-
  The exporter may not read AWSManagedMachinePools. The MachinePool's mirror of a refusal is all that can be seen, so
  the MachinePool gets the alert.
crds: 2026
until: 65m
forbidden: [AWSManagedMachinePool]
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig, https response error
        StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2"
- at: 45m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: ResourceUnhealthy, labels: {kind: MachinePool, name: prod-general}, fires: [20m, 30m], resolves: [45m, 55m]}
- {alert: ConditionExporterWatchFailing, labels: {}, fires: [10m, 20m]}
