story: >-
  Auto Scaling refuses a size for two minutes, until it is mended on the MachinePool. Nine minutes later a different
  edit is refused for one minute, and is mended too. The exporter then restarts and finds both Events. Neither refusal
  lasted five minutes, so nothing pages.
crds: 2025
until: 55m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: machine-pool, infrastructure: AWSMachinePool}
  - use: of-machine-pool
    kind: AWSMachinePool
    short: awsmp
    with: {status: {ready: true, replicas: 2}, status.conditions: [Ready=True, LaunchTemplateReady=True, ASGReady=True]}
- {at: 5m, patch: [MachinePool prod-general: {generation: 2, spec.replicas: 20}]}
- at: 5m
  every: 1m
  through: 7m
  apply:
  - &refused
    {use: event, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachinePool, name: prod-general-nodes, short: awsmp,
     id: "at-${minute}", type: Warning, reason: FailedUpdate,
     message: "Failed to update ASG: ValidationError: Desired capacity:20 must be at most the max size:5, request id: 7be41c${minute}"}
- {at: 7m30s, patch: [MachinePool prod-general: {generation: 3, spec.replicas: 2}]}
- {at: 16m, patch: [AWSMachinePool prod-general-nodes: {metadata.generation: 2, spec.minSize: 9}]}
- at: 16m
  every: 1m
  through: 17m
  apply:
  - {<<: *refused, message: "Failed to update ASG: ValidationError: Max bound, 5, is below min bound, 9, request id: 7be41c${minute}"}
- {at: 17m30s, patch: [AWSMachinePool prod-general-nodes: {metadata.generation: 3, spec.minSize: 1}]}
- {at: 24m, restart: true}
expect: []
