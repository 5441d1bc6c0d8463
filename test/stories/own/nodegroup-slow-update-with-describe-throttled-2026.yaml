story: >-
  An AMI update runs for over two hours. Once, when CAPA's wait has run out, its next DescribeNodegroup is throttled,
  and that error stands for the whole of the next wait. One unbroken warning.
crds: 2026
until: 150m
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
- at: 35m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 3,
      spec.providerIDList: &at35 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at35, status.replicas: 3}
- at: 65m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 4,
      spec.providerIDList: &at65 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03",
      "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at65, status.replicas: 4}
  delete: [Event prod-general-nodes.1]
- at: 95m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to describe nodegroup: failed to describe nodegroup: operation error EKS:
      DescribeNodegroup, exceeded maximum number of attempts, 3, https response error StatusCode: 429, RequestID: 5d1c7e${minute}, api error
      TooManyRequestsException: Too Many Requests"}
- at: 96m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 3,
      spec.providerIDList: &at96 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at96, status.replicas: 3}
- at: 126m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
- at: 135m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, status.replicas: 2,
      spec.providerIDList: &at135 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at135, status.replicas: 2}
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [135m, 145m]}
