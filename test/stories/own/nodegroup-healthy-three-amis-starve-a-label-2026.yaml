story: >-
  Three AMIs go out one after the other. A label that was edited with the first is refused as in use after each
  submission, so the condition is False for 80 minutes. Each update ends well, and nothing fires.
crds: 2026
until: 120m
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
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515, spec.labels: {tier: web}}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab5835, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- at: 20m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260615}
- at: 31m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260615, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 2,
      spec.providerIDList: &at31 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at31, status.replicas: 2}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab58331, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- at: 45m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, spec.amiVersion: 1.33.7-20260715}
- at: 58m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260715, id: 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, status.replicas: 2,
      spec.providerIDList: &at58 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at58, status.replicas: 2}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab58358, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 85m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 7, status.replicas: 2,
      spec.providerIDList: &at85 ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at85, status.replicas: 2}
  - use: nodegroup-and-pool-recover
- {at: 91m, delete: [Event prod-general-nodes.2]}
- {at: 118m, delete: [Event prod-general-nodes.3]}
expect: []
