story: >-
  An AWSMachinePool is raised by a minor, and by another just before the first refresh ends. Nodes are behind the spec
  for 90 minutes, but neither refresh takes an hour. Nothing fires.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - use: of-machine-pool
    kind: AWSMachinePool
    short: awsmp
    with:
      spec.providerIDList: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      status: {ready: true, replicas: 2, launchTemplateVersion: "1"}
      status.conditions: [Ready=True, LaunchTemplateReady=True, ASGReady=True]
  - {use: machine-pool, infrastructure: AWSMachinePool}
- at: 5m
  patch:
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
  - AWSMachinePool prod-general-nodes: {status.launchTemplateVersion: "2", status.conditions: [PostLaunchTemplateUpdateOperationSuccess=True]}
- at: 25m
  patch:
  - AWSMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at25 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at25, status.replicas: 2,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 48m
  patch:
  - {use: pool-asks-for, version: v1.35.0, generation: 4}
  - AWSMachinePool prod-general-nodes: {status.launchTemplateVersion: "3"}
- at: 70m
  patch:
  - AWSMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at70 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at70, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}, {version: v1.35.7-eks-4f2d9aa, replicas: 1}]}
- at: 95m
  patch:
  - AWSMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 2,
      spec.providerIDList: &at95 ["aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]}
  - MachinePool prod-general: {generation: 6, spec.providerIDList: *at95, status.replicas: 2,
      status.versions: [{version: v1.35.7-eks-4f2d9aa, replicas: 2}]}
expect: []
