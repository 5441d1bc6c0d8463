story: >-
  EKS refuses an autoscaled pool's new minimum, which pages. DescribeNodegroup is then throttled for 12 minutes, and
  that error takes the refusal's place on the condition. The spec stands still and the refusal returns. One unbroken
  page.
crds: 2025
until: 85m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane}
  - {use: nodegroup}
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- {at: 5m, patch: [{AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.scaling: {minSize: 6, maxSize: 10}}}]}
- at: 5m
  every: 1m
  through: 24m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 6 can't be greater
        than desired size 2\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"7be1c0${minute}\"\n  },\n  Message_: \"Minimum capacity 6
        can't be greater than desired size 2\"\n}"
- at: 25m
  every: 1m
  through: 36m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to describe nodegroup: failed to describe nodegroup: TooManyRequestsException: Too Many Requests\n\tstatus code: 429, request id:
        7be1c0${minute}"
- at: 37m
  every: 1m
  through: 64m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 6 can't be greater
        than desired size 2\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"7be1c0${minute}\"\n  },\n  Message_: \"Minimum capacity 6
        can't be greater than desired size 2\"\n}"
- at: 65m
  patch:
  - {AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.scaling: {minSize: 2, maxSize: 10}}}
  - {use: nodegroup-and-pool-recover}
expect:
- alert: NodegroupUpdateFailed
  labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}
  fires: [10m, 20m]
  resolves: [65m, 75m]
  mentions: Minimum capacity
