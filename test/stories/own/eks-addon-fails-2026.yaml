story: >-
  An EKS add-on cannot be configured. That is not an update of the control plane: ResourceUnhealthy on it, and nothing
  on the Cluster.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - {use: eks-control-plane, with: {status.conditions: [EKSAddonsConfigured=True]}}
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Error EKSAddonsConfiguredFailed: 2 of 3 completed
      - ControlPlaneReady=False Error EKSAddonsConfiguredFailed: 2 of 3 completed
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - Ready=False Error EKSAddonsConfiguredFailed: 2 of 3 completed
      - EKSAddonsConfigured=False Error EKSAddonsConfiguredFailed: "updating eks addon vpc-cni: operation error EKS: UpdateAddon, https response error
            StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: Addon version specified is not supported"
- at: 6m
  every: 1m
  through: 44m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - EKSAddonsConfigured=False Error EKSAddonsConfiguredFailed @now: "updating eks addon vpc-cni: operation error EKS: UpdateAddon, https response error
            StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidParameterException: Addon version specified is not supported"
- at: 45m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}
  - {use: eks-control-plane-recovers, with: {status.conditions: [EKSAddonsConfigured=True]}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Addon version"}
