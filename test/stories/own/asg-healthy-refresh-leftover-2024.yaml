story: >-
  An AWSMachinePool is refreshed to a new minor in 35 minutes. A second change during the refresh sets
  PreLaunchTemplateUpdateCheckSuccess False, which this release never sets back. Nothing fires.
crds: 2024
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster
  - {use: eks-control-plane, minor: "1.30"}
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
  - AWSMachinePool prod-general-nodes: {status.launchTemplateVersion: "5", status.conditions: [PostLaunchTemplateUpdateOperationSuccess=True]}
  - {use: pool-asks-for, version: v1.30.0}
- at: 15m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.conditions: [PreLaunchTemplateUpdateCheckSuccess=False Warning PreLaunchTemplateUpdateCheckFailed]
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-2}, {name: ip-10-0-1-3}]}
- at: 40m
  patch:
  - AWSMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *instances2, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
expect: []
