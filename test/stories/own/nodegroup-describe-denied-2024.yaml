story: >-
  CAPA loses the right to describe nodegroups. The reason is that of a refused update, but the message is not, so it is
  ResourceUnhealthy, timed from Ready across a restart.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to describe nodegroup: AccessDeniedException: User is not authorized to perform: eks:DescribeNodegroup\n\tstatus code: 403, request id:
        5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 6m
  every: 1m
  through: 49m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to describe nodegroup: AccessDeniedException: User is not authorized to
            perform: eks:DescribeNodegroup\n\tstatus code: 403, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- {at: 16m, restart: true}
- at: 50m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [20m, 30m], resolves: [50m, 60m], mentions: "eks:DescribeNodegroup"}
