story: >-
  A version update fails for ever. During each attempt the listed Nodes on the old version are replaced by Spot, so the
  MachinePool reports only the new version, or none. One unbroken page.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - {use: nodegroup}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
- at: 30m
  apply:
  - {use: update-submitted, to: version 1.34, count: 2, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at30 ["aws:///eu-west-1a/i-0c0ffee10", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at30, status.replicas: 2,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 40m
  patch:
  - MachinePool prod-general: {status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 55m
  apply:
  - {use: update-submitted, to: version 1.34, count: 3, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at55 ["aws:///eu-west-1a/i-0c0ffee11", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at55, status.replicas: 2,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 65m
  patch:
  - MachinePool prod-general: {status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 80m
  apply:
  - {use: update-submitted, to: version 1.34, count: 4, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 2,
      spec.providerIDList: &at80 ["aws:///eu-west-1a/i-0c0ffee12", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at80, status.replicas: 2,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 90m
  patch:
  - MachinePool prod-general: {status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 105m
  apply:
  - {use: update-submitted, to: version 1.34, count: 5, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 2,
      spec.providerIDList: &at105 ["aws:///eu-west-1a/i-0c0ffee13", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 6, spec.providerIDList: *at105, status.replicas: 2,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
- at: 115m
  patch:
  - MachinePool prod-general: {status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 1}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [30m, 40m]}
