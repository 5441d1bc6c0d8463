story: >-
  CAPA loses the right to look up images, which it does on every reconcile of an AWSMachinePool. No update is under way,
  and the call only reads: a warning, and no page.
crds: 2024
until: 60m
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
- at: 5m
  every: 2m
  through: 39m
  patch:
  - AWSMachinePool prod-general-nodes: {status.conditions: [Ready=False Error LaunchTemplateCreateFailed: 1 of 2 completed,
      LaunchTemplateReady=False Error LaunchTemplateCreateFailed @now: "failed to find ami: failed to find ami:
      \"capa-ami-ubuntu-22.04-?1.29.0-*\": UnauthorizedOperation: You are not authorized to perform: ec2:DescribeImages\n\tstatus code: 403,
      request id: 5d1${minute}"]}
- at: 40m
  patch:
  - AWSMachinePool prod-general-nodes: {status.conditions: [Ready=True, LaunchTemplateReady=True]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [20m, 30m], resolves: [40m, 50m]}
