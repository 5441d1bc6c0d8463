story: >-
  The endpoint's allowed addresses are edited three times, and logging twice. Each edit repeats an Event's message, and
  each ends well. Nothing fires.
crds: 2026
until: 120m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of a new EKS control plane fleet_prod-cp}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.endpointAccess.publicCIDRs: [192.0.2.0/32]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 14m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 25m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of a new EKS control plane fleet_prod-cp, count: 2, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 3, spec.endpointAccess.publicCIDRs: [192.0.2.1/32]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 34m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 2, born: "@14m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 45m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of a new EKS control plane fleet_prod-cp, count: 3, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 4, spec.endpointAccess.publicCIDRs: [192.0.2.2/32]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 54m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 3, born: "@14m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 60m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated logging update for EKS control plane fleet_prod-cp, id: 3}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 5, spec.logging.audit: true}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 62m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 4, born: "@14m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 80m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated logging update for EKS control plane fleet_prod-cp, id: 3, count: 2, born: "@60m"}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 6, spec.logging.audit: false}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 82m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 5, born: "@14m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- {at: 105m, delete: [Event prod-cp.1]}
expect: []
