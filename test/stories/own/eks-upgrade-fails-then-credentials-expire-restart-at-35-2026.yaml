story: >-
  A control plane upgrade fails for ever. CAPA's credentials expire for 100 minutes during the second attempt. One
  unbroken page, and no second one about a stall. The exporter restarts at minute 35.
crds: 2026
until: 170m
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
- at: 25m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 2, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 30m
  every: 2m
  through: 129m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - Ready=False Error VpcReconciliationFailed: 1 of 2 completed
      - VpcReady=False Error VpcReconciliationFailed @now: "operation error EC2: DescribeVpcs, https response error StatusCode: 400,
            RequestID: caa66a${minute}, api error RequestExpired: Request has expired."
- {at: 35m, restart: true}
- {at: 85m, delete: [Event prod-cp.1, Event prod-cp.2]}
- at: 130m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 2, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 3, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, VpcReady=True]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 150m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 3, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 4, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 169m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 4, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 5, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [25m, 35m]}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane}}
