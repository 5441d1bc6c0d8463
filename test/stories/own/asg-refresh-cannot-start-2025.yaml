story: >-
  CAPA writes a new launch template for an AWSMachinePool but may not start the instance refresh. The condition is
  outside Ready and is never retried, so its request id stands still. It is the kind's failed update.
crds: 2025
until: 70m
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
      status: {ready: true, replicas: 2}
      status.conditions: [Ready=True, LaunchTemplateReady=True, ASGReady=True]
  - {use: machine-pool, infrastructure: AWSMachinePool}
- at: 5m
  patch:
  - AWSMachinePool prod-general-nodes:
      status.launchTemplateVersion: "5"
      status.conditions:
      - PostLaunchTemplateUpdateOperationSuccess=False Error PostLaunchTemplateUpdateOperationFailed: "failed to start ASG instance refresh: AccessDenied: not
            authorized to perform: autoscaling:StartInstanceRefresh\n\tstatus code: 403, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- {at: 35m, restart: true}
- at: 50m
  patch:
  - AWSMachinePool prod-general-nodes: {status.launchTemplateVersion: "6", status.conditions: [PostLaunchTemplateUpdateOperationSuccess=True]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [50m, 60m], mentions: StartInstanceRefresh}
