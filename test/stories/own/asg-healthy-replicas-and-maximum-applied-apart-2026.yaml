story: >-
  A deployment tool raises the MachinePool's replicas a few seconds before the AWSMachinePool's maximum, so one call is
  refused and the next works. It does so twice, 9 minutes apart, and the new instances arrive each time. Nothing is
  refused for more than seconds.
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
- at: 5m
  patch:
  - {MachinePool prod-general: {generation: 2, spec.replicas: 3}}
  - {AWSMachinePool prod-general-nodes: {metadata.generation: 2, spec.maxSize: 3}}
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedUpdate
    message: "Failed to update ASG: failed to update ASG \"prod-general-nodes\": operation error Auto Scaling: UpdateAutoScalingGroup, https response
        error StatusCode: 400, RequestID: 7be04c${minute}, api error ValidationError: Desired capacity:3 must be between the specified min size:1 and
        max size:2"
- at: 7m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status.replicas: 3
      metadata.managedFields: [{manager: capa, operation: Update, time: '@7m', fieldsV1: {'f:spec': {'f:providerIDList': {}}}}]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
      spec.replicas: 3
      status: {replicas: 3, readyReplicas: 3, availableReplicas: 3, upToDateReplicas: 3}
      v1beta1.readyReplicas: 3
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 3}]
- at: 14m
  patch:
  - {MachinePool prod-general: {generation: 4, spec.replicas: 4}}
  - {AWSMachinePool prod-general-nodes: {metadata.generation: 4, spec.maxSize: 4}}
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    id: 'at-${minute}'
    type: Warning
    reason: FailedUpdate
    message: "Failed to update ASG: failed to update ASG \"prod-general-nodes\": operation error Auto Scaling: UpdateAutoScalingGroup, https response
        error StatusCode: 400, RequestID: 7be04c${minute}, api error ValidationError: Desired capacity:4 must be between the specified min size:1 and
        max size:3"
- at: 16m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList:
      - 'aws:///eu-west-1a/i-0c0ffee01'
      - 'aws:///eu-west-1a/i-0c0ffee02'
      - 'aws:///eu-west-1a/i-0c0ffee03'
      - 'aws:///eu-west-1a/i-0c0ffee04'
      status.replicas: 4
      metadata.managedFields: [{manager: capa, operation: Update, time: '@16m', fieldsV1: {'f:spec': {'f:providerIDList': {}}}}]
  - MachinePool prod-general:
      generation: 5
      spec.providerIDList:
      - 'aws:///eu-west-1a/i-0c0ffee01'
      - 'aws:///eu-west-1a/i-0c0ffee02'
      - 'aws:///eu-west-1a/i-0c0ffee03'
      - 'aws:///eu-west-1a/i-0c0ffee04'
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      spec.replicas: 4
      status: {replicas: 4, readyReplicas: 4, availableReplicas: 4, upToDateReplicas: 4}
      v1beta1.readyReplicas: 4
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 4}]
expect: []
