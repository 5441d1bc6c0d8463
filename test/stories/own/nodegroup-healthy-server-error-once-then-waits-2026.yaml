story: >-
  An AMI and a label are edited together, and EKS answers the second call with one 500. That stays on the condition
  while CAPA waits. Both end well, and nothing fires.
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
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515, spec.labels: {tier: web}}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, exceeded maximum number of attempts, 3, https response error StatusCode: 500, RequestID: 5d1c7e0a,
      ServerException: Internal failure"}
- at: 30m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at30 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at30, status.replicas: 2}
  - use: nodegroup-and-pool-recover
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect: []
