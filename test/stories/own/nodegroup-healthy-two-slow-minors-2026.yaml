story: >-
  A nodegroup goes up two minors, one submission each. Each step takes 45 minutes and outlasts CAPA's wait. Nodes are
  behind the spec for 90 minutes, but no step takes an hour, so nothing fires.
crds: 2026
until: 120m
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
- at: 35m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 3,
      spec.providerIDList: &at35 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at35, status.replicas: 3,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
- at: 50m
  apply:
  - {use: update-submitted, to: version 1.35, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at50 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at50, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
  - use: nodegroup-and-pool-recover
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 80m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 3,
      spec.providerIDList: &at80 ["aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at80, status.replicas: 3,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}, {version: v1.35.7-eks-4f2d9aa, replicas: 2}]}
- at: 95m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 2,
      spec.providerIDList: &at95 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 6, spec.providerIDList: *at95, status.replicas: 2,
      status.versions: [{version: v1.35.7-eks-4f2d9aa, replicas: 2}]}
  - use: nodegroup-and-pool-recover
- {at: 110m, delete: [Event prod-general-nodes.2]}
expect: []
