story: >-
  EKS accepts a control plane upgrade and rolls it back after 18 minutes. CAPA submits it again, which re-stamps
  EKSControlPlaneUpdating, so the condition never looks old. The repeated Event pages. This release has no
  status.version.
crds: 2024
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.30}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.30, status.conditions: [EKSControlPlaneUpdating=True]}
- at: 23m
  apply:
  - use: eks-control-plane-event
    born: "@5m"
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.30
    count: 2
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- {at: 33m, restart: true}
- at: 41m
  apply:
  - use: eks-control-plane-event
    born: "@5m"
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.30
    count: 3
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [23m, 33m], mentions: "1.30"}
