story: >-
  Auto Scaling refuses a pool's size, which pages. CAPA's credentials then expire for 45 minutes, so it fails at its
  first read and the refusal's Events stop. They come again afterwards, under the same spec. The trouble never ended:
  one unbroken page.
crds: 2025
until: 125m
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
- {at: 5m, patch: [{MachinePool prod-general: {generation: 2, spec.replicas: 9}}]}
- at: 5m
  every: 3m
  through: 20m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedUpdate
    message: "Failed to update ASG: failed to update ASG \"prod-general-nodes\": ValidationError: Desired capacity:9 must be between the specified min
        size:1 and max size:5\n\tstatus code: 400, request id: 7be1c0${minute}"
    id: 'at-${minute}'
- at: 25m
  every: 2m
  through: 69m
  patch:
  - AWSMachinePool prod-general-nodes:
      status.conditions:
      - ASGReady=Unknown ASGNotFound @now: "failed to query AWSMachinePool by name: failed to describe AutoScalingGroups: ExpiredToken: The security
            token included in the request is expired\n\tstatus code: 403, request id: 7be1c0${minute}"
- at: 70m
  every: 8m
  through: 94m
  apply:
  - use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachinePool
    name: prod-general-nodes
    short: awsmp
    type: Warning
    reason: FailedUpdate
    message: "Failed to update ASG: failed to update ASG \"prod-general-nodes\": ValidationError: Desired capacity:9 must be between the specified min
        size:1 and max size:5\n\tstatus code: 400, request id: 7be1c0${minute}"
    id: 'at-${minute}'
- at: 96m
  patch:
  - {MachinePool prod-general: {generation: 3, spec.replicas: 2}}
  - {AWSMachinePool prod-general-nodes: {status.conditions: [Ready=True, ASGReady=True]}}
expect:
- alert: NodegroupUpdateFailed
  labels: {kind: AWSMachinePool, name: prod-general-nodes}
  fires: [10m, 21m]
  resolves: [96m, 121m]
  mentions: Desired capacity
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: AWSMachinePool}}
