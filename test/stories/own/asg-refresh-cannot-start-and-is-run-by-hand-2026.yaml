story: >-
  The call that would start a version's refresh is throttled, which pages. The engineer starts the refresh in the
  console, and by minute 50 every instance is new and runs the new minor. CAPA never clears the condition, but the
  trouble has visibly ended, so the page resolves.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane, minor: '1.34'}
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
  - {use: pool-asks-for, version: v1.34.0}
  - AWSMachinePool prod-general-nodes:
      status.launchTemplateVersion: '2'
      status.conditions:
      - PostLaunchTemplateUpdateOperationSuccess=False Error PostLaunchTemplateUpdateOperationFailed: "failed to start ASG instance refresh
            \"prod-general-nodes\": operation error Auto Scaling: StartInstanceRefresh, https response error StatusCode: 400, RequestID:
            7be1c0${minute}, api error Throttling: Rate exceeded"
- at: 35m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      metadata.managedFields: [{manager: capa, operation: Update, time: '@35m', fieldsV1: {'f:spec': {'f:providerIDList': {}}}}]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 1}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]
- at: 50m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
      metadata.managedFields: [{manager: capa, operation: Update, time: '@50m', fieldsV1: {'f:spec': {'f:providerIDList': {}}}}]
  - MachinePool prod-general:
      generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
expect:
- alert: NodegroupUpdateFailed
  labels: {kind: AWSMachinePool, name: prod-general-nodes}
  fires: [10m, 20m]
  resolves: [35m, 65m]
  mentions: StartInstanceRefresh
