story: >-
  The control plane and kube-proxy are raised together. The add-on is refused after each submission. EKS fails the
  upgrade once, and the second attempt ends well. One page, and no warning after it for the add-on's old refusal.
crds: 2026
until: 90m
steps:
- {at: 0m, apply: [{use: cluster-without-workers}, {use: eks-control-plane, with: {status.conditions: [EKSAddonsConfigured=True]}}]}
- at: 5m
  patch:
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
      - EKSAddonsConfigured=False Error EKSAddonsConfiguredFailed @now: "addon_update: updating eks addon kube-proxy: operation error EKS:
            UpdateAddon, https response error StatusCode: 400, RequestID: 7be04c${minute}, InvalidParameterException: Addon version specified is not
            supported"
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
- at: 18m
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
    count: 2
    born: '@5m'
  patch:
  - {AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
      - EKSAddonsConfigured=False Error EKSAddonsConfiguredFailed @now: "addon_update: updating eks addon kube-proxy: operation error EKS:
            UpdateAddon, https response error StatusCode: 400, RequestID: 7be04c${minute}, InvalidParameterException: Addon version specified is not
            supported"
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error EKSAddonsConfiguredFailed: 5 of 7 completed}
- {at: 40m, patch: [{AWSManagedControlPlane prod-cp: {status.version: '1.34', status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
- at: 42m
  patch:
  - {AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, EKSAddonsConfigured=True]}}
  - {Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [18m, 22m], resolves: [40m, 50m], mentions: '1.34'}
