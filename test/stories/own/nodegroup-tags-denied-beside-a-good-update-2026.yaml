story: >-
  A new tag is denied at every reconcile. An AMI update is submitted all the same and ends well, and the tag is denied
  again. One unbroken warning, and no page.
crds: 2026
until: 110m
steps:
- at: 0m
  apply: [{use: cluster-of-pools}, {use: eks-control-plane}, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260915}}, {use: machine-pool}]
- {at: 5m, patch: [{AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2}}]}
- at: 5m
  every: 1m
  through: 29m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup tags: operation error EKS: TagResource, https response error StatusCode: 403, RequestID: 7be04c${minute},
        AccessDeniedException: not authorized to perform: eks:TagResource"
- at: 30m
  patch:
  - {AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20261015}}
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup tags: operation error EKS: TagResource, https response error StatusCode: 403, RequestID: 7be04c${minute},
        AccessDeniedException: not authorized to perform: eks:TagResource"
  apply: [{use: update-submitted, to: AMI version 1.33.7-20261015}]
- at: 54m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
- at: 54m
  every: 1m
  through: 84m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup tags: operation error EKS: TagResource, https response error StatusCode: 403, RequestID: 7be04c${minute},
        AccessDeniedException: not authorized to perform: eks:TagResource"
- {at: 85m, patch: [{use: nodegroup-and-pool-recover}]}
expect:
- alert: ResourceUnhealthy
  labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}
  fires: [20m, 24m]
  resolves: [85m, 93m]
  mentions: TagResource
