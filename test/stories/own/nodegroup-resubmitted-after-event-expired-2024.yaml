story: >-
  A launch template update runs for 75 minutes and fails. It is a slow update once CAPA's wait has run out, dated by its
  Event, which the API server drops after an hour. The resubmission sets the condition True and creates the Event again
  with the running count: the slow update has become a failed one.
crds: 2024
until: 135m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "6", status.conditions: [LaunchTemplateReady=True]}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 7}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: "7"}
- at: 50m
  patch:
  - use: nodegroup-fails
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": ResourceNotReady: exceeded wait
        attempts'
    with:
      status.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
  - MachinePool prod-general:
      v1beta1.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
      - InfrastructureReady=False Error EKSNodegroupReconciliationFailed: 2 of 3 completed
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 80m
  apply:
  - {use: update-submitted, to: launch template version 7, count: 2, with: {firstTimestamp: "@5m"}}
  patch:
  - use: nodegroup-and-pool-recover
- at: 115m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [80m, 90m]}
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [80m, 90m], resolves: [115m, 125m], mentions: "launch template version 7"}
