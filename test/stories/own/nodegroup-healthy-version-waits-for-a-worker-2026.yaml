story: >-
  CAPA's workers are all waiting for other pools, so a new version is submitted 28 minutes after it was asked for. It
  takes 45 minutes. The update is dated from its submission, so nothing fires.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - use: nodegroup
  - use: machine-pool
- at: 5m
  patch:
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
- at: 33m
  apply:
  - {use: update-submitted, to: version 1.34}
- at: 63m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 3,
      spec.providerIDList: &at63 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at63, status.replicas: 3,
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
- at: 78m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at78 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at78, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
  - use: nodegroup-and-pool-recover
- {at: 93m, delete: [Event prod-general-nodes.1]}
expect: []
