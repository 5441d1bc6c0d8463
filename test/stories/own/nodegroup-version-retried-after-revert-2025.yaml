story: >-
  A version update fails and is reverted. Later the same version is asked for again, and succeeds. That submission
  raises the old Event's count, but it is a new update. One page only.
crds: 2025
until: 170m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.32"}
  - {use: nodegroup}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.32}
  patch:
  - {use: pool-asks-for, version: v1.32.0, generation: 2}
- at: 27m
  apply:
  - {use: update-submitted, to: version 1.32, count: 2, born: "@5m"}
- at: 35m
  patch:
  - {use: pool-asks-for, version: v1.31.0, generation: 3}
- at: 49m
  apply:
  - {use: update-submitted, to: version 1.32, count: 3, born: "@5m"}
- at: 100m
  apply:
  - {use: update-submitted, to: version 1.32, count: 4, born: "@5m"}
  patch:
  - {use: pool-asks-for, version: v1.32.0, generation: 4}
- at: 122m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at122 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at122, status.replicas: 2}
- {at: 160m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [27m, 37m], resolves: [35m, 80m]}
