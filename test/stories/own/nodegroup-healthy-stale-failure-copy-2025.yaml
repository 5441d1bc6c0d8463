story: >-
  A nodegroup failed to create yesterday and was made again. The AWS pool is healthy, but its MachinePool keeps the
  copied failureMessage and phase Failed for good. Nothing fires.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {metadata.generation: 2, status.conditions: [Ready=True @-24h, EKSNodegroupReady=True @-24h, IAMNodegroupRolesReady=True @-24h]}}
  - use: machine-pool
    with:
      generation: 2
      status.failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSManagedMachinePool with
          name "prod-general-nodes": EKS nodegroup in failed CREATE_FAILED status'
      v1beta1.conditions: [Ready=True @-24h, InfrastructureReady=True @-24h, ReplicasReady=True @-24h]
- {at: 25m, restart: true}
expect: []
