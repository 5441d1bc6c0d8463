story: >-
  EKS accepts a control plane upgrade and rolls it back after 18 minutes. CAPA submits it again, which re-stamps
  EKSControlPlaneUpdating, so the condition never looks old. The repeated Event pages, until status.version reaches the
  spec.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}
- at: 23m
  apply:
  - use: eks-control-plane-event
    born: "@5m"
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
    count: 2
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- {at: 33m, restart: true}
- at: 41m
  apply:
  - use: eks-control-plane-event
    born: "@5m"
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
    count: 3
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 55m
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- {at: 75m, restart: true}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [23m, 33m], resolves: [55m, 65m], mentions: "1.34"}
