story: >-
  A launch template update leaves the nodegroup DEGRADED 20 minutes after its submission. That is a failed update, not
  ResourceUnhealthy, and it stays one after the Event has expired.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 7}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: "7", status.conditions: [LaunchTemplateReady=True]}
- at: 25m
  patch:
  - use: nodegroup-fails
    message: "failed to set status: unexpected EKS nodegroup status DEGRADED"
    with:
      status.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
  - MachinePool prod-general:
      v1beta1.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
      - InfrastructureReady=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
- {at: 45m, restart: true}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 90m
  patch:
  - use: nodegroup-recovers
    with: {metadata.generation: 2, spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - {use: pool-sees-recovery, with: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [25m, 35m], resolves: [90m, 100m], mentions: DEGRADED}
