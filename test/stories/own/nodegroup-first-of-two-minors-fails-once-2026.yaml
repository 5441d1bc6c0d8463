story: >-
  A nodegroup goes up two minors. The first step fails once and then succeeds, and the second succeeds. The page ends
  when CAPA submits the second step.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.35"}
  - use: nodegroup
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.35.0, generation: 2}
- at: 28m
  apply:
  - {use: update-submitted, to: version 1.34, count: 2, born: "@5m"}
- at: 52m
  apply:
  - {use: update-submitted, to: version 1.35, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at52 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at52, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
- at: 77m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at77 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at77, status.replicas: 2,
      status.versions: [{version: v1.35.7-eks-4f2d9aa, replicas: 2}]}
- {at: 88m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [28m, 38m], resolves: [52m, 62m],
   mentions: "1.34"}
