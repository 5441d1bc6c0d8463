story: >-
  An access entry that EKS made by itself is added to the spec. CreateAccessEntry answers ResourceInUseException at
  every retry. No update is running, and access entries are not an update: one warning, and no page.
crds: 2026
until: 110m
steps:
- {at: 0m, apply: [{use: cluster-without-workers}, {use: eks-control-plane}]}
- {at: 5m, patch: [{AWSManagedControlPlane prod-cp: {metadata.generation: 2}}]}
- at: 5m
  every: 1m
  through: 89m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling access entries: failed to create access entry
            for principal arn:aws:iam::111122223333:role/deployer: failed to create access entry for principal
            arn:aws:iam::111122223333:role/deployer: operation error EKS: CreateAccessEntry, https response error StatusCode: 409, RequestID:
            7be04c${minute}, ResourceInUseException: The specified access entry resource is already in use on this cluster."
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
- at: 90m
  patch:
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 3}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, EKSControlPlaneReady=True]}}
  - {Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 25m], resolves: [90m, 100m], mentions: access entry}
