story: >-
  An AMI update takes 88 minutes. CAPA's first wait ends on its deadline inside a slow DescribeNodegroup call, and its
  second in the usual words. It is a slow update, not a failed read.
crds: 2026
until: 120m
steps:
- at: 0m
  apply: [{use: cluster-of-pools}, {use: eks-control-plane}, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260915}}, {use: machine-pool}]
- at: 5m
  patch: [{AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20261015}}]
  apply: [{use: update-submitted, to: AMI version 1.33.7-20261015}]
- at: 35m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup \"fleet_prod-general-nodes\": operation error EKS:
        DescribeNodegroup, https response error StatusCode: 0, RequestID: , canceled, context deadline exceeded"
- at: 65m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup \"fleet_prod-general-nodes\": exceeded max wait time for
        NodegroupActive waiter"
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status.nodeRefs: [{name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
- at: 93m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
  - {use: nodegroup-and-pool-recover}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 70m], resolves: [93m, 102m]}
