story: >-
  A nodegroup ends in CREATE_FAILED. Its owner tries another AMI, which EKS refuses since the nodegroup is not active.
  The pool never worked: one ProvisioningFailed, and no page about an update.
crds: 2026
until: 90m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
- at: 5m
  apply:
  - {use: of-machine-pool, born: "@now", with: {status.ready: false, status.conditions: [IAMNodegroupRolesReady=True]}}
  - use: machine-pool
    born: "@now"
    with:
      spec.providerIDList: null
      status: {replicas: null, readyReplicas: null, availableReplicas: null, nodeRefs: null, versions: null}
      v1beta1.readyReplicas: null
      v1beta1.conditions: [{type: ReplicasReady, remove: true}, Ready=False Info WaitingForInfrastructure, InfrastructureReady=False Info WaitingForInfrastructure]
      in 2024 2025: {status.infrastructureReady: false}
      in 2026: {status.initialization.infrastructureProvisioned: false}
- at: 25m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.failureMessage: EKS nodegroup in failed CREATE_FAILED status,
      status.conditions: [Ready=True, EKSNodegroupReady=True]}
- at: 50m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 50m
  every: 1m
  through: 89m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, https response error StatusCode: 409, RequestID: 5d1c7e${minute}, ResourceInUseException: Nodegroup cannot be
      updated as it is currently not in Active State"}
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [25m, 45m], mentions: "CREATE_FAILED"}
