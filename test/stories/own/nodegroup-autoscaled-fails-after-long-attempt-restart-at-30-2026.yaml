story: >-
  An AMI update of an autoscaled pool fails after 150 minutes, and no condition shows CAPA's wait. The exporter restarts
  early on. It finds no Event of a rollback, and sees the spec stand still from then on, so the repeat pages.
crds: 2026
until: 170m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply: [{use: update-submitted, to: AMI version 1.33.7-20260515}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}]
- {at: 30m, restart: true}
- at: 35m
  every: 30m
  through: 125m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.replicas: 4,
      spec.providerIDList: &surge ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///a/i-${minute}a", "aws:///a/i-${minute}b"]}
  - MachinePool prod-general: {spec.providerIDList: *surge, status.replicas: 4}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 155m, apply: [{use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [155m, 160m]}
