story: >-
  An AMI update fails and is reverted. Once the budget that blocked it is mended, the same AMI is asked for again, and
  succeeds. That submission raises the old Event's count, but it is a new update: the spec had stopped asking for it.
  One page only.
crds: 2026
until: 170m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 27m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260415}
- at: 49m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 3, born: "@5m"}
- at: 100m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 4, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, spec.amiVersion: 1.33.7-20260515}
- at: 122m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 2,
      spec.providerIDList: &at122 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at122, status.replicas: 2}
- {at: 160m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [27m, 37m], resolves: [35m, 80m]}
