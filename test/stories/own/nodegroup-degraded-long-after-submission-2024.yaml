story: >-
  An AMI update succeeds, and the nodegroup turns DEGRADED for another cause 135 minutes after the submission. That is
  ill health, not a failed update.
crds: 2024
until: 190m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.29.7-20240501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.29.7-20240501}
- at: 28m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 140m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
- at: 175m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [155m, 165m], resolves: [175m, 185m], mentions: DEGRADED}
