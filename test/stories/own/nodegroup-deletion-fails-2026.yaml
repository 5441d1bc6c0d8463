story: >-
  A MachinePool is deleted and EKS refuses to delete its nodegroup. One DeletionStuck on the AWS pool, with the error;
  the MachinePool only waits for it.
crds: 2026
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions:
      - Ready=False Warning DeletingFailed: &deletingFailed "failed to delete nodegroup: operation error EKS: DeleteNodegroup, https response error
            StatusCode: 403, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, AccessDeniedException: not authorized to perform: eks:DeleteNodegroup"
      - EKSNodegroupReady=False Warning DeletingFailed: *deletingFailed
  - MachinePool prod-general:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions:
      - Ready=False Warning DeletingFailed: *deletingFailed
      - InfrastructureReady=False Warning DeletingFailed: *deletingFailed
- at: 6m
  every: 1m
  through: 84m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Warning DeletingFailed @now: "failed to delete nodegroup: operation error EKS: DeleteNodegroup, https response error
            StatusCode: 403, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, AccessDeniedException: not authorized to perform: eks:DeleteNodegroup"
- {at: 85m, delete: [AWSManagedMachinePool prod-general-nodes]}
- at: 86m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkersAvailable=True NoWorkers, Available=True Available]}
  delete: [MachinePool prod-general]
expect:
- {alert: DeletionStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [65m, 75m], resolves: [85m, 95m], mentions: "eks:DeleteNodegroup"}
