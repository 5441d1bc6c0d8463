story: >-
  A version update replaces every instance and ends well. Twenty minutes later the nodegroup turns DEGRADED for a reason
  of its own. A warning, and no page. The exporter restarts at minute 54.
crds: 2024
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.30"}
  - {use: nodegroup}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.30}
  patch:
  - {use: pool-asks-for, version: v1.30.0, generation: 2}
- at: 25m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at25 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at25, status.replicas: 2}
- at: 45m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
- {at: 54m, restart: true}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [60m, 70m], mentions: "DEGRADED"}
