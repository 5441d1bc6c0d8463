story: >-
  An AMI update replaces every instance. Half an hour later the nodegroup turns DEGRADED for a reason of its own, which is
  a warning and no failed update.
crds: 2025
until: 90m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- {at: 5m, apply: [{use: update-submitted, to: AMI version 1.31.7-20250501}]}
- at: 25m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {spec.providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
- {at: 55m, patch: [{use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}]}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: ResourceUnhealthy, labels: {name: prod-general-nodes}, fires: [70m, 74m], mentions: DEGRADED}
