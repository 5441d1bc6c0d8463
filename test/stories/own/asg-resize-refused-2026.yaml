story: >-
  Auto Scaling refuses an AWSMachinePool's new size. No condition changes: only the Warning Event FailedUpdate comes at
  each retry. It is a refused update, and pages until the edit is undone.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - use: of-machine-pool
    kind: AWSMachinePool
    short: awsmp
    with:
      spec.providerIDList: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      status: {ready: true, replicas: 2, launchTemplateVersion: "1"}
      status.conditions: [Ready=True, LaunchTemplateReady=True, ASGReady=True]
  - {use: machine-pool, infrastructure: AWSMachinePool}
- {at: 5m, patch: [AWSMachinePool prod-general-nodes: {metadata.generation: 2, spec.minSize: 9}]}
- at: 5m
  apply: &refusal
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: at-${minute}
    type: Warning
    reason: FailedUpdate
    message: 'Failed to update ASG: failed to update ASG "prod-general-nodes": operation error Auto Scaling: UpdateAutoScalingGroup, https response
        error StatusCode: 400, RequestID: 5d1c7e${minute}, api error ValidationError: Max bound, 5, must be greater than or equal to min bound, 9'
- {at: 7m, apply: *refusal}
- {at: 10m, apply: *refusal}
- {at: 15m, every: 8m, through: 47m, apply: *refusal}
- {at: 50m, patch: [AWSMachinePool prod-general-nodes: {metadata.generation: 3, spec.minSize: 1}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [10m, 20m], resolves: [50m, 75m],
   mentions: "min bound"}
