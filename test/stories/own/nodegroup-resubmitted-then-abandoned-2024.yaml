story: >-
  An AMI update fails and is submitted again, and then its owner puts the old AMI back, so CAPA has nothing more to send
  and no instance changes. The page ends once the spec no longer asks for the failed AMI.
crds: 2024
until: 140m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.29.7-20240401}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.29.7-20240501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.29.7-20240501}
- at: 30m
  apply:
  - {use: update-submitted, born: "@5m", to: AMI version 1.29.7-20240501, count: 2}
- at: 45m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.29.7-20240401}
- {at: 90m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [30m, 40m], resolves: [45m, 55m]}
