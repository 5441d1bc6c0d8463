story: >-
  A version update of a large pool takes 54 minutes. For the last 22 CAPA's wait has run out, and the pool and its
  MachinePool are False with severity Error. That is slow, but under the hour.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: cluster-with-nodegroup, controlPlaneMinor: "1.34"}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0}
- at: 7m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances
      status.replicas: 3
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
      status.readyReplicas: 3
      status.availableReplicas: 3
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]
      v1beta1.readyReplicas: 3
- at: 37m
  patch:
  - use: nodegroup-and-pool-fail
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": exceeded max wait time for
        NodegroupActive waiter'
- at: 59m
  patch:
  - use: nodegroup-recovers
    with: {metadata.generation: 3, spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"], status.replicas: 2}
  - MachinePool prod-general:
      generation: 4
      spec.providerIDList: *instances2
      status.replicas: 2
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.readyReplicas: 2
      status.availableReplicas: 2
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
      v1beta1.readyReplicas: 2
      v1beta1.conditions: [Ready=True, InfrastructureReady=True]
expect: []
