story: >-
  A nodegroup takes 50 minutes to delete, and CAPA's wait runs out on the way. Nothing fires.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - use: machine-pool
- at: 5m
  patch:
  - MachinePool prod-general: {generation: 2, metadata.deletionTimestamp: "@now"}
  - AWSManagedMachinePool prod-general-nodes: {metadata: {generation: 2, deletionTimestamp: "@now"},
      status.conditions: [EKSNodegroupReady=False Info Deleting]}
- at: 35m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedDeleteEKSNodegroup, message: "Failed to delete EKS nodegroup
      fleet_prod-general-nodes: failed waiting for EKS nodegroup fleet_prod-general-nodes to delete: exceeded max wait time for
      NodegroupDeleted waiter"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Warning DeletingFailed: 1 of 2 completed,
      EKSNodegroupReady=False Info Deleting @now]}
- {at: 55m, delete: [AWSManagedMachinePool prod-general-nodes, MachinePool prod-general]}
expect: []
