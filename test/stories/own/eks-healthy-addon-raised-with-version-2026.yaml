story: >-
  One edit raises the control plane and kube-proxy. CAPA submits the upgrade, and in the same reconcile EKS refuses the
  add-on, which is too new. The next reconcile blocks in the wait, so that refusal stands untried for 19 minutes. Then
  the add-on is updated. Nothing is wrong.
crds: 2026
until: 60m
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
- {at: 24m, patch: [{AWSManagedControlPlane prod-cp: {status.version: '1.34', status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
- at: 25m
  patch:
  - {AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, EKSAddonsConfigured=True]}}
  - {Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}}
expect: []
