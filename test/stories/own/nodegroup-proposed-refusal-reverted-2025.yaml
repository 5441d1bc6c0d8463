story: >-
  On a build with the proposed EKSNodegroupUpdateSucceeded, a refused change is put back. EKSNodegroupReady recovers,
  but FailedToUpdate stays for good, as CAPA never sees the nodegroup UPDATING. The page ends with the refusals, and a
  restart does not revive it.
crds: 2025
until: 120m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
    with:
      status.conditions:
      - EKSNodegroupUpdateSucceeded=False Error FailedToUpdate: "failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be
            greater than desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
  - use: pool-sees-failure
- at: 6m
  every: 1m
  through: 24m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2\n\tstatus code: 400, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
      - EKSNodegroupUpdateSucceeded=False Error FailedToUpdate @now: "failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't
            be greater than desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 25m
  patch:
  - use: nodegroup-and-pool-recover
- {at: 60m, restart: true}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [25m, 35m], mentions: "Minimum capacity"}
