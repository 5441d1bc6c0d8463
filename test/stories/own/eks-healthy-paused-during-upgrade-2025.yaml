story: >-
  A Cluster is paused during its control plane's upgrade, so EKSControlPlaneUpdating stays True for 100 minutes. CAPA
  clears it two minutes after the pause. Nothing fires.
crds: 2025
until: 140m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.32}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.32}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 6m
  patch:
  - use: cluster-pauses
- {at: 65m, delete: [Event prod-cp.1]}
- at: 105m
  patch:
  - use: cluster-resumes
- at: 107m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.32", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
expect: []
