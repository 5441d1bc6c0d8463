story: >-
  One read of the launch template is throttled during an update. The next reconcile sets LaunchTemplateReady True and
  blocks in its wait, so Ready stays False for 27 minutes. Nothing fires.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "1", spec.awsLaunchTemplate.ami.id: ami-0c0ffee1,
      status.conditions: [LaunchTemplateReady=True]}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.awsLaunchTemplate.ami.id: ami-0c0ffee2, status.launchTemplateVersion: "2"}
- at: 6m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template: operation
      error EC2: DescribeLaunchTemplateVersions, exceeded maximum number of attempts, 3, https response error StatusCode: 503, RequestID:
      5d1c7e0a, api error RequestLimitExceeded: Request limit exceeded.", id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed,
      LaunchTemplateReady=False Error LaunchTemplateReconcileFailed]}
  - MachinePool prod-general: {v1beta1.conditions: [Ready=False Error LaunchTemplateReconcileFailed,
      InfrastructureReady=False Error LaunchTemplateReconcileFailed]}
- at: 7m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [LaunchTemplateReady=True]}
- at: 33m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at33 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at33, status.replicas: 2}
  - use: nodegroup-and-pool-recover
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 66m, delete: [Event prod-general-nodes.2]}
expect: []
