story: >-
  Three updates are denied because the caller may not read something. The calls that fail are writes, so each is a refusal
  and pages: the control plane's encryption, one pool's config and another's launch template.
crds: 2026
until: 25m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup, {use: nodegroup, pool: prod-gpu}, {use: machine-pool, pool: prod-gpu}]}
- at: 5m
  patch:
  - use: eks-control-plane-fails
    message: "failed reconciling eks encryption config: failed to update EKS cluster: operation error EKS: AssociateEncryptionConfig,
      AccessDeniedException: User: capa is not authorized to perform: kms:DescribeKey"
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: AccessDeniedException: User: capa is not authorized
      to perform: ec2:DescribeLaunchTemplateVersions"
  - AWSManagedMachinePool prod-gpu-nodes:
      status.conditions: [Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed, LaunchTemplateReady=False Error LaunchTemplateReconcileFailed]
  apply:
  - use: nodegroup-event
    pool: prod-gpu
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: operation error EC2: CreateLaunchTemplateVersion, UnauthorizedOperation: User: capa is not
      authorized to perform: ssm:GetParameters"
expect:
- {alert: ControlPlaneUpdateFailed, labels: {name: prod-cp}, fires: [10m, 15m], mentions: DescribeKey}
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [10m, 15m], mentions: DescribeLaunchTemplateVersions}
- {alert: NodegroupUpdateFailed, labels: {name: prod-gpu-nodes}, fires: [10m, 15m], mentions: GetParameters}
