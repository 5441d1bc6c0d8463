story: >-
  A second image is asked for during an instance refresh. This release retries with a Warning Event until the refresh
  ends, 30 minutes later. The exporter is down for part of it. The edit only waits its turn, and both refreshes end
  well. Nothing fires.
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
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 2
      status.launchTemplateVersion: '2'
      status.conditions: [PostLaunchTemplateUpdateOperationSuccess=True]
- at: 10m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 3
      status.conditions: [PreLaunchTemplateUpdateCheckSuccess=False Warning PreLaunchTemplateUpdateCheckFailed]
- at: 13m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
    count: 16
    born: '@10m'
- {at: 18m, running: false}
- at: 21m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
    count: 19
    born: '@10m'
- {at: 27m, running: true}
- at: 31m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: 'Failed to reconcile launch template: Cannot update the launch template, prerequisite not met'
    count: 21
    born: '@10m'
- at: 40m
  patch:
  - {AWSMachinePool prod-general-nodes: {status.launchTemplateVersion: '3'}}
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
  - {MachinePool prod-general: {generation: 2, spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']}}
- at: 70m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee05', 'aws:///eu-west-1a/i-0c0ffee06']
  - {MachinePool prod-general: {generation: 3, spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee05', 'aws:///eu-west-1a/i-0c0ffee06']}}
expect: []
