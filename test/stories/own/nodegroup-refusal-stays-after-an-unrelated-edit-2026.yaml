story: >-
  An AMI and a size are edited together. EKS accepts the AMI and refuses the size, and somebody then edits a label, which
  mends nothing. When the AMI is out, CAPA is refused again and again. One page, at the latest soon after that.
crds: 2026
until: 70m
steps:
- {at: 0m, apply: [use: cluster-of-pools, use: eks-control-plane, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}, use: machine-pool]}
- at: 5m
  apply: [{use: update-submitted, to: AMI version 1.33.7-20260515}]
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
  - MachinePool prod-general: {generation: 2, spec.replicas: 9}
  - &refused {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 400, RequestID: 5d1c${minute}, InvalidParameterException: desired capacity 9 can't be greater than max size 5"}
- {at: 7m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.labels: {tier: web}}]}
- {at: 25m, every: 1m, through: 70m, patch: [*refused]}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [10m, 35m], mentions: max size}
