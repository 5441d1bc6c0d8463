story: >-
  EKS refuses a control plane upgrade, which pages. The exporter then loses the API server for half an hour, and restarts
  in the middle of it, so that its new pod knows of no object. The page goes on until the upgrade is seen to be withdrawn.
crds: 2026
until: 90m
steps:
- at: 0m
  apply: [{use: cluster-without-workers}, {use: eks-control-plane}]
- at: 5m
  patch:
  - use: eks-control-plane-fails
    message: "failed reconciling cluster version: failed to update EKS cluster: InvalidParameterException: The subnets have too few free addresses"
    with: {metadata.generation: 2, spec.version: v1.34}
- {at: 20m, connected: false}
- {at: 35m, restart: true}
- {at: 50m, connected: true}
- {at: 70m, patch: [{use: eks-control-plane-recovers, with: {metadata.generation: 3, spec.version: v1.33}}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [10m, 15m], resolves: [70m, 77m], mentions: free addresses}
- {alert: ConditionExporterWatchFailing, fires: [30m, 32m], resolves: [50m, 57m]}
