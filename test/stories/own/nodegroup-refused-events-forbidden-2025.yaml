story: >-
  The exporter may not read Events. That gap has its own alert, and a refusal, which needs no Event, still pages.
crds: 2025
until: 60m
forbidden: [Event]
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 6m
  every: 1m
  through: 39m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2\n\tstatus code: 400, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 40m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "Minimum capacity"}
- {alert: ConditionExporterWatchFailing, labels: {}, fires: [10m, 20m]}
