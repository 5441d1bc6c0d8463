story: >-
  EKS refuses an AMI for good. Meanwhile the control plane's logging is changed twice, for eight minutes each time. That
  has nothing to do with the refusal: one unbroken page.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 5m
  every: 1m
  through: 99m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e${minute}, InvalidParameterException: Requested release
      version is not valid for kubernetes version"}
- at: 30m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated logging update for EKS control plane fleet_prod-cp}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.logging.audit: true}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 38m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 60m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated logging update for EKS control plane fleet_prod-cp, count: 2, born: "@30m"}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 3, spec.logging.audit: false}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 68m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 2, born: "@38m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 20m]}
