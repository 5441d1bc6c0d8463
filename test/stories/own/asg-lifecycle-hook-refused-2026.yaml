story: >-
  Auto Scaling refuses a new lifecycle hook. CAPA returns before it resizes the group or lists its instances, so the
  pool is frozen, and only a Warning Event says so. It is a refused update of an auto scaling group.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane}
  - use: of-machine-pool
    kind: AWSMachinePool
    short: awsmp
    with:
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02']
      status: {ready: true, replicas: 2, launchTemplateVersion: '1'}
      status.conditions: [Ready=True, LaunchTemplateReady=True, ASGReady=True]
  - {use: machine-pool, infrastructure: AWSMachinePool}
- {at: 5m, patch: [{AWSMachinePool prod-general-nodes: {metadata.generation: 2}}]}
- at: 5m
  every: 1m
  through: 6m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedLifecycleHooksReconcile
    message: "Failed to reconcile lifecycle hooks: failed to create lifecycle hook \"drain\" for AutoScalingGroup: \"prod-general-nodes\": operation
        error Auto Scaling: PutLifecycleHook, https response error StatusCode: 400, RequestID: 7be04c${minute}, api error ValidationError: Unable to
        publish test message to notification target"
- at: 8m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedLifecycleHooksReconcile
    message: "Failed to reconcile lifecycle hooks: failed to create lifecycle hook \"drain\" for AutoScalingGroup: \"prod-general-nodes\": operation
        error Auto Scaling: PutLifecycleHook, https response error StatusCode: 400, RequestID: 7be04c${minute}, api error ValidationError: Unable to
        publish test message to notification target"
- at: 10m
  every: 10m
  through: 70m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedLifecycleHooksReconcile
    message: "Failed to reconcile lifecycle hooks: failed to create lifecycle hook \"drain\" for AutoScalingGroup: \"prod-general-nodes\": operation
        error Auto Scaling: PutLifecycleHook, https response error StatusCode: 400, RequestID: 7be04c${minute}, api error ValidationError: Unable to
        publish test message to notification target"
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [10m, 21m], mentions: notification target}
