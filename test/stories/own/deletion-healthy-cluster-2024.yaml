story: >-
  An EKS cluster with a nodegroup is deleted in 35 minutes. Conditions pass through Deleting and Deleted on every
  object, and nothing fires.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - Cluster prod: {generation: 2, metadata.deletionTimestamp: "@now"}
  - AWSManagedMachinePool prod-general-nodes:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions: [Ready=False Info Deleting, EKSNodegroupReady=False Info Deleting]
  - MachinePool prod-general:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions: [Ready=False Info Deleting, InfrastructureReady=False Info Deleting]
- at: 22m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=False Info Deleting, ControlPlaneReady=False Info Deleting]}
  - AWSManagedControlPlane prod-cp:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions: [Ready=False Info Deleting, VpcReady=False Info Deleting]
  delete: [AWSManagedMachinePool prod-general-nodes, MachinePool prod-general]
- at: 39m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=False Info Deleted @now, ControlPlaneReady=False Info Deleted @now]}
  delete: [AWSManagedControlPlane prod-cp]
- {at: 40m, delete: [Cluster prod]}
expect: []
