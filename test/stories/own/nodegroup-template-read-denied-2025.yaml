story: >-
  CAPA loses the right to read launch templates. Only the text of the Warning Event names the call. No update is under
  way: a warning, and no page.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "1", spec.awsLaunchTemplate.ami.id: ami-0c0ffee1,
      status.conditions: [LaunchTemplateReady=True]}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      UnauthorizedOperation: You are not authorized to perform this operation. User: capa is not authorized to perform:
      ec2:DescribeLaunchTemplateVersions\n\tstatus code: 403, request id: caa65"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed,
      LaunchTemplateReady=False Error LaunchTemplateReconcileFailed]}
- at: 15m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      UnauthorizedOperation: You are not authorized to perform this operation. User: capa is not authorized to perform:
      ec2:DescribeLaunchTemplateVersions\n\tstatus code: 403, request id: caa615", id: 2}
- at: 25m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      UnauthorizedOperation: You are not authorized to perform this operation. User: capa is not authorized to perform:
      ec2:DescribeLaunchTemplateVersions\n\tstatus code: 403, request id: caa625", id: 3}
- at: 35m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      UnauthorizedOperation: You are not authorized to perform this operation. User: capa is not authorized to perform:
      ec2:DescribeLaunchTemplateVersions\n\tstatus code: 403, request id: caa635", id: 4}
- at: 45m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=True, LaunchTemplateReady=True]}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [20m, 30m], resolves: [45m, 55m]}
