story: >-
  A ClusterClass upgrade takes over two hours: the control plane goes up two minors and then the pool one, with short
  pauses in between. TopologyReconciled is False throughout, but something is always moving, so nothing fires.
crds: 2026
until: 150m
steps:
- {at: 0m, apply: [{use: cluster-with-nodegroup, minor: "1.32"}]}
- at: 5m
  patch:
  - Cluster prod: {v1beta2.conditions: [TopologyReconciled=False ClusterUpgrading: Cluster is upgrading to v1.34.0]}
  - AWSManagedControlPlane prod-cp: {spec.version: v1.33, status.conditions: [EKSControlPlaneUpdating=True]}
- {at: 45m, patch: [AWSManagedControlPlane prod-cp: {status.version: "1.33", status.conditions: [EKSControlPlaneUpdating=False Info updated]}]}
- {at: 50m, patch: [AWSManagedControlPlane prod-cp: {spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}]}
- {at: 90m, patch: [AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}]}
- {at: 95m, patch: [{use: pool-asks-for, version: v1.34.0}]}
- at: 135m
  patch:
  - MachinePool prod-general: {status.versions: [{version: v1.34.1-eks-4f2d9aa, replicas: 2}]}
  - Cluster prod: {v1beta2.conditions: [TopologyReconciled=True ReconcileSucceeded]}
expect: []
