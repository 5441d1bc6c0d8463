story: >-
  CAPA's credentials expire, and a pool with a launch template fails on its first read. This release's errors do not
  name the call. No update is under way: warnings, and no page.
crds: 2024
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
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      RequestExpired: Request has expired.\n\tstatus code: 400, request id: caa65"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed,
      LaunchTemplateReady=False Error LaunchTemplateReconcileFailed]}
- at: 8m
  every: 2m
  through: 44m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - Ready=False Error VpcReconciliationFailed: 1 of 2 completed
      - VpcReady=False Error VpcReconciliationFailed @now: "RequestExpired: Request has expired.\n\tstatus code: 400, request id: caa66a${minute}"
- at: 15m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      RequestExpired: Request has expired.\n\tstatus code: 400, request id: caa615", id: 2}
- at: 25m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      RequestExpired: Request has expired.\n\tstatus code: 400, request id: caa625", id: 3}
- at: 35m
  apply:
  - {use: nodegroup-event, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template:
      RequestExpired: Request has expired.\n\tstatus code: 400, request id: caa635", id: 4}
- at: 45m
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, VpcReady=True]}
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [Ready=True, LaunchTemplateReady=True]}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [23m, 33m], resolves: [45m, 55m]}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool}}
