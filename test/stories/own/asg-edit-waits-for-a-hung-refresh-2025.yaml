story: >-
  A refresh hangs on an instance that is protected from scale-in, and a second edit gets 'prerequisite not met' at every
  retry for 80 minutes. Nothing was refused by AWS, but an update is known to be running for more than an hour.
crds: 2025
until: 95m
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
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 2
      status.launchTemplateVersion: '2'
      status.conditions: [PostLaunchTemplateUpdateOperationSuccess=True]
- at: 15m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 3
      status.conditions: [PreLaunchTemplateUpdateCheckSuccess=False Warning PreLaunchTemplateUpdateCheckFailed]
- at: 15m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 1
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
    born: '@15m'
    count: 1
- at: 20m
  every: 10m
  through: 90m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 1
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
    born: '@15m'
    count: 16
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [65m, 90m]}
