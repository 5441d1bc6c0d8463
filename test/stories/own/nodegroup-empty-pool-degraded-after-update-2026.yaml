story: >-
  A pool of no instances takes a new AMI at once. An hour later its subnet is deleted and it turns DEGRADED. CAPA had
  long come out of its wait, or the wait would have run out. A warning, and no page.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, replicas: 0, instances: [], with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool, replicas: 0, instances: [], with: {status.versions: null, status.nodeRefs: null}}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 64m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [79m, 89m], mentions: "DEGRADED"}
