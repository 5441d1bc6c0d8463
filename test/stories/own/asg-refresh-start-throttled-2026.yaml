story: >-
  Auto Scaling throttles the one call that would start a refresh. CAPA never tries again, so the new template reaches no
  instance. Unlike other throttling this does not pass: the update has failed.
crds: 2026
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
  patch:
  - AWSMachinePool prod-general-nodes: {metadata.generation: 2, status.launchTemplateVersion: "2",
      status.conditions: [PostLaunchTemplateUpdateOperationSuccess=False Error PostLaunchTemplateUpdateOperationFailed: "failed to start ASG
      instance refresh \"prod-general-nodes\": operation error Auto Scaling: StartInstanceRefresh, exceeded maximum number of attempts, 3,
      https response error StatusCode: 400, RequestID: 5d1c7e0a, api error Throttling: Rate exceeded"]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [10m, 20m]}
