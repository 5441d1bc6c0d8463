story: >-
  CAPA cannot write a new launch template version. LaunchTemplateReady is False with no message, and the AWS error is
  only in a Warning Event. The update is refused, and the page carries the Event's text.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "3", status.conditions: [LaunchTemplateReady=True]}}
  - use: machine-pool
- at: 5m
  apply:
  - use: nodegroup-event
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: unable to create launch template version: InvalidUserData.Malformed: User data is limited to 16384
        bytes\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed
      - LaunchTemplateReady=False Error LaunchTemplateReconcileFailed
  - MachinePool prod-general:
      v1beta1.conditions:
      - Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed
      - InfrastructureReady=False Error LaunchTemplateReconcileFailed: 2 of 3 completed
- at: 45m
  apply:
  - {use: update-submitted, to: launch template version 4, id: 2}
  patch:
  - {use: nodegroup-recovers, with: {status.launchTemplateVersion: "4", status.conditions: [LaunchTemplateReady=True]}}
  - use: pool-sees-recovery
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [45m, 55m], mentions: "User data is limited"}
