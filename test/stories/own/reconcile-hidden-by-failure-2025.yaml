story: >-
  A MachinePool is edited while its AWS pool cannot be reconciled, and its observedGeneration lags. The failure is the
  one alert.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - {use: nodegroup-fails, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
  - {use: pool-sees-failure, with: {metadata.generation: 2, spec.replicas: 3}}
- at: 45m
  patch:
  - use: nodegroup-recovers
    with:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      metadata.generation: 3
      spec.providerIDList: *instances
      status.replicas: 3
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
      status.readyReplicas: 3
      status.availableReplicas: 3
      v1beta1.conditions: [Ready=True, InfrastructureReady=True]
- at: 47m
  patch:
  - {use: pool-asks-for, version: v1.31.0, generation: 3}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [20m, 30m], resolves: [45m, 55m], mentions: DEGRADED}
