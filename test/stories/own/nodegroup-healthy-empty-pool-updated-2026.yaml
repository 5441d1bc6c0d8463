story: >-
  A pool of no instances gets a new version and, later, two AMIs. Each update takes two minutes and changes no instance.
  Nothing fires.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - {use: nodegroup, replicas: 0, instances: []}
  - {use: machine-pool, replicas: 0, instances: [], with: {status.versions: null, status.nodeRefs: null}}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
- at: 20m
  apply:
  - {use: update-submitted, to: AMI version 1.34.1-20260515, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.34.1-20260515}
- at: 45m
  apply:
  - {use: update-submitted, to: AMI version 1.34.1-20260615, id: 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.34.1-20260615}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 80m, delete: [Event prod-general-nodes.2]}
- {at: 105m, delete: [Event prod-general-nodes.3]}
expect: []
