story: >-
  An AMI is reverted during its first attempt, which then fails. CAPA submits it once more with its old copy of the
  spec. The spec no longer asks for that AMI, so there is nothing to page about.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 15m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260415}
- at: 27m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
- {at: 87m, delete: [Event prod-general-nodes.1]}
expect: []
