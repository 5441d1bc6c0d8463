story: >-
  A control plane and its pool are raised together. EKS fails the control plane's upgrade again and again, and refuses
  the pool. One page, on the control plane.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34}
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 5m
  every: 2m
  through: 129m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e${minute}, InvalidParameterException: Nodegroup
      Kubernetes version should be equal to Cluster kubernetes version 1.33"}
- at: 25m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 2, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 45m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 2, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 3, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 65m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 3, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 4, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 85m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 4, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 5, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 105m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 5, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 6, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 125m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2,
      count: 6, born: "@25m"}
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.34, count: 7, born: "@5m"}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [25m, 35m]}
