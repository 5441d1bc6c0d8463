story: >-
  An AMI update fails. The owner unpins the AMI and raises the version instead, which succeeds slowly. The page ends,
  and the new update's hour starts at its own submission. The exporter restarts at minute 52.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - {use: nodegroup}
  - {use: machine-pool}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260415}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260515}
- at: 28m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, spec.amiVersion: null}
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
- at: 51m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 3, born: "@5m"}
- {at: 52m, restart: true}
- at: 74m
  apply:
  - {use: update-submitted, to: version 1.34, id: 2}
- at: 104m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 3,
      spec.providerIDList: &at104 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at104, status.replicas: 3,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
- {at: 111m, delete: [Event prod-general-nodes.1]}
- at: 115m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, status.replicas: 2,
      spec.providerIDList: &at115 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at115, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [28m, 38m], resolves: [35m, 84m]}
