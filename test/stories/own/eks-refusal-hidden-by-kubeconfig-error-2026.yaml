story: >-
  EKS refuses a control plane upgrade, which pages. For ten minutes an earlier step, the kubeconfig's Secret, fails on a
  webhook, and its error takes the refusal's place. status.version stays below the spec, and the refusal returns. One
  unbroken page until the upgrade is accepted.
crds: 2026
until: 85m
steps:
- {at: 0m, apply: [{use: cluster-without-workers}, {use: eks-control-plane}]}
- {at: 5m, patch: [{AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34}}]}
- at: 5m
  every: 1m
  through: 24m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling cluster version: failed to update EKS cluster:
            operation error EKS: UpdateClusterVersion, https response error StatusCode: 400, RequestID: 7be1c0${minute}, InvalidRequestException: The
            subnets have too few free IP addresses for the update"
- at: 25m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling kubeconfig: updating kubeconfig secret:
            updating kubeconfig secret: Internal error occurred: failed calling webhook \"policy.example.com\": no endpoints available"
- at: 35m
  every: 1m
  through: 59m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling cluster version: failed to update EKS cluster:
            operation error EKS: UpdateClusterVersion, https response error StatusCode: 400, RequestID: 7be1c0${minute}, InvalidRequestException: The
            subnets have too few free IP addresses for the update"
- at: 60m
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
    id: 1
  patch: [{use: eks-control-plane-recovers}, {AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}]
- {at: 72m, patch: [{AWSManagedControlPlane prod-cp: {status.version: '1.34', status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [60m, 70m], mentions: free IP}
