story: >-
  On a build with the proposed EKSNodegroupUpdateSucceeded, an update that fails after EKS accepted it only re-stamps
  Updating, and the submission Event is named UpdatingEKSNodegroup. Its repeat pages.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: nodegroup-event, reason: UpdatingEKSNodegroup, message: Updating EKS nodegroup fleet_prod-cp to AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.amiVersion: 1.31.7-20250501
      status.conditions: [EKSNodegroupUpdateSucceeded=False Info Updating]
- at: 30m
  apply:
  - {use: nodegroup-event, born: "@5m", reason: UpdatingEKSNodegroup, message: Updating EKS nodegroup fleet_prod-cp to AMI version 1.31.7-20250501, count: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [EKSNodegroupUpdateSucceeded=False Info Updating @now]}
- at: 55m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
      status.conditions: [EKSNodegroupUpdateSucceeded=True]
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [30m, 40m], resolves: [55m, 65m], mentions: "AMI version"}
