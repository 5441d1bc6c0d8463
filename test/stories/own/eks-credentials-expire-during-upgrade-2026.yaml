story: >-
  CAPA's credentials expire during a control plane upgrade, which EKS finishes ten minutes later.
  EKSControlPlaneUpdating stays True until they are renewed. That fits success as well as a stall, so the warning about
  the credentials is the only alert.
crds: 2026
until: 120m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 10m
  every: 2m
  through: 94m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - Ready=False Error VpcReconciliationFailed: 1 of 2 completed
      - VpcReady=False Error VpcReconciliationFailed @now: "operation error EC2: DescribeVpcs, https response error StatusCode: 400,
            RequestID: caa66a${minute}, api error RequestExpired: Request has expired."
- {at: 65m, delete: [Event prod-cp.1]}
- at: 95m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, VpcReady=True]}
  - AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [25m, 35m], resolves: [95m, 105m], mentions: "expired"}
