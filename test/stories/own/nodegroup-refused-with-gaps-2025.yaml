story: >-
  A refused config change clears for one minute in every four, as a tool that fights over the spec puts it back and
  applies it again. Failed states under three minutes apart are one run: one page, five minutes after the first refusal,
  that does not flap.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 8m
  patch:
  - use: nodegroup-and-pool-recover
- at: 9m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d9"
- at: 12m
  patch:
  - use: nodegroup-and-pool-recover
- at: 13m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d13"
- at: 16m
  patch:
  - use: nodegroup-and-pool-recover
- at: 17m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d17"
- at: 20m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 19m], resolves: [20m, 30m], mentions: "Minimum capacity"}
