story: >-
  An AMI and the replicas are edited together, with replicas above the maximum size. The owner mends that a minute
  later, but CAPA is by then blocked in its wait, so the one refusal stays on the condition until the update ends well.
  The spec no longer asks for what was refused.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
  - MachinePool prod-general: {generation: 2, spec.replicas: 9}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 400, RequestID: 5d1c7e0a, InvalidParameterException: desired capacity 9 can't
      be greater than max size 5"}
- at: 6m
  patch:
  - MachinePool prod-general: {generation: 3, spec.replicas: 2}
- at: 30m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at30 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at30, status.replicas: 2}
  - use: nodegroup-and-pool-recover
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect: []
