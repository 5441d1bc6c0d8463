story: >-
  A pool is raised with its control plane, and refused until that is done. Five other pools, left out here, then hold all
  of CAPA's workers for 24 minutes, so this one keeps its old refusal. It is never refused afterwards. Nothing pages.
crds: 2026
until: 80m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- at: 5m
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}
  - {use: pool-asks-for, version: v1.34.0}
- at: 5m
  every: 1m
  through: 17m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, RequestID:
      7be41c${minute}, InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.33"
- {at: 17m20s, patch: [AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}]}
- {at: 42m, patch: [use: nodegroup-and-pool-recover], apply: [{use: update-submitted, to: version 1.34}]}
- {at: 60m, patch: [MachinePool prod-general: {status.versions: [{version: v1.34.2-eks-4f2d9aa, replicas: 2}]}]}
expect: []
