story: >-
  On a build with the proposed EKSNodegroupUpdating, True is the busy state and False the resting one. The update takes
  80 minutes.
crds: 2026
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.conditions: [EKSNodegroupCreating=False Info created]}}
  - use: machine-pool
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260501, status.conditions: [EKSNodegroupUpdating=True]}
- at: 36m
  patch:
  - use: nodegroup-and-pool-fail
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": exceeded max wait time for
        NodegroupActive waiter'
- at: 85m
  patch:
  - use: nodegroup-recovers
    with:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
      status.conditions: [EKSNodegroupUpdating=False Info updated]
  - {use: pool-sees-recovery, with: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [85m, 95m]}
