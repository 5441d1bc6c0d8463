story: >-
  EKS refuses a control plane's upgrade and a pool's AMI. Somebody then edits the tags of one and a label of the other,
  which can mend neither. Both page on time, although neither refusal has been written again.
crds: 2026
until: 25m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- at: 5m
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34}
  - use: eks-control-plane-fails
    message: "failed reconciling cluster version: failed to update EKS cluster: RequestID: 5d1c, InvalidRequestException: too few free addresses"
- {at: 8m, patch: [AWSManagedControlPlane prod-cp: {metadata.generation: 3, spec.additionalTags.team: web}]}
- at: 0m
  apply: [{use: cluster-with-nodegroup, cluster: staging}]
- at: 5m
  patch:
  - AWSManagedMachinePool staging-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-2026051}
  - use: nodegroup-and-pool-fail
    cluster: staging
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: RequestID: 5d1d, InvalidParameterException: no such release"
- {at: 8m, patch: [AWSManagedMachinePool staging-general-nodes: {metadata.generation: 3, spec.labels.tier: web}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {name: prod-cp}, fires: [10m, 12m]}
- {alert: NodegroupUpdateFailed, labels: {name: staging-general-nodes}, fires: [10m, 12m]}
