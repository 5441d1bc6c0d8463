story: >-
  An update leaves the nodegroup DEGRADED. CAPA's 40-minute wait starts at the next resync, so that shows 50 minutes
  after the submission. One page. The exporter restarts at minute 67. A restart during the update leaves the same
  evidence as in nodegroup-degraded-after-good-version-update, where a page is wrong, so then the warning takes its place.
crds: 2024
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.30"}
  - {use: nodegroup}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.30}
  patch:
  - {use: pool-asks-for, version: v1.30.0, generation: 2}
- at: 55m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 67m, restart: true}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [55m, 65m], mentions: "DEGRADED"}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}}
