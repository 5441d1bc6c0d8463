story: >-
  A pool's edit asks for an image that SSM does not have. The older SDK names no operation, but CAPA's words say that it
  is a lookup. A read's error is health.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane}
  - {use: nodegroup, with: {status.launchTemplateVersion: '3', status.conditions: [LaunchTemplateReady=True]}}
  - {use: machine-pool}
- at: 5m
  patch:
  - {AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2}}
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - {Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed}
      - LaunchTemplateReady=False Error LaunchTemplateReconcileFailed
  - MachinePool prod-general:
      v1beta1.conditions:
      - {Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed}
      - {InfrastructureReady=False Error LaunchTemplateReconcileFailed: 2 of 3 completed}
- at: 5m
  every: 5m
  through: 40m
  apply:
  - use: nodegroup-event
    id: 'at-${minute}'
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: failed to get ami SSM parameter:
        \"/aws/service/eks/optimized-ami/1.31/amazon-linux-2-gpu/recommended/image_id\": ParameterNotFound: \n\tstatus code: 400, request id:
        7be04c${minute}"
- at: 45m
  patch:
  - {AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.conditions: [LaunchTemplateReady=True]}}
  - {use: nodegroup-and-pool-recover}
expect:
- alert: ResourceUnhealthy
  labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}
  fires: [20m, 24m]
  resolves: [45m, 53m]
  mentions: SSM parameter
