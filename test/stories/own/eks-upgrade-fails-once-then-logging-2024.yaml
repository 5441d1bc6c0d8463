story: >-
  A control plane upgrade fails once and then succeeds. A logging update follows at once. This release has no
  status.version. The page ends with the upgrade.
crds: 2024
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.30}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.30}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 23m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.30, count: 2, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 30m
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 3, spec.logging.audit: true}
- at: 41m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 2, born: "@23m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated logging update for EKS control plane fleet_prod-cp, id: 3}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 44m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 3, born: "@23m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- {at: 83m, delete: [Event prod-cp.1]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [23m, 33m], resolves: [41m, 54m]}
