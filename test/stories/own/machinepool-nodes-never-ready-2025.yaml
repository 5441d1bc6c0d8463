story: >-
  A MachinePool is scaled from 2 to 3. EKS starts the instance and the AWS pool is healthy, but the Node does not become
  ready for 80 minutes. No child is at fault, so the MachinePool gets RolloutStuck.
crds: 2025
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      generation: 2
      spec.replicas: 3
      spec.providerIDList: *instances
      status: {replicas: 3, nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]}
      v1beta1.conditions: [Ready=False Info WaitingForReplicasReady, ReplicasReady=False Info WaitingForReplicasReady]
- at: 85m
  patch:
  - MachinePool prod-general: {status: {readyReplicas: 3, availableReplicas: 3}, v1beta1.conditions: [Ready=True, ReplicasReady=True]}
expect:
- {alert: RolloutStuck, labels: {kind: MachinePool, name: prod-general}, fires: [65m, 75m], resolves: [85m, 95m]}
