story: >-
  A pool is deleted and CAPA may not delete its group. No condition changes; the Warning Event FailedDelete has the
  reason. One DeletionStuck on the AWS pool, in the controller's words.
crds: 2025
until: 90m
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
- at: 5m
  patch:
  - {MachinePool prod-general: {generation: 2, metadata.deletionTimestamp: '@now'}}
  - {AWSMachinePool prod-general-nodes: {metadata.generation: 2, metadata.deletionTimestamp: '@now'}}
- at: 5m
  every: 10m
  through: 85m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedDelete
    message: "Failed to delete ASG \"prod-general-nodes\": failed to delete ASG \"prod-general-nodes\": AccessDenied: not authorized to perform:
        autoscaling:DeleteAutoScalingGroup\n\tstatus code: 403, request id: 7be04c${minute}"
expect:
- {alert: DeletionStuck, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [65m, 70m], mentions: DeleteAutoScalingGroup}
