story: >-
  Launch template version 7 has broken user data and is submitted twice. Version 8 corrects it: another message ends the
  page, and that update succeeds in 25 minutes. A second pool of the cluster sends the very same Event text once, and
  stays silent.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
    pool: "prod-general: Condition Available not yet reported\n* MachinePool prod-batch"
    with:
      v1beta2.conditions:
      - Available=Unknown AvailableUnknown: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported\n  * MachinePool
            prod-batch: Condition Available not yet reported"
  - use: eks-control-plane
  - use: nodegroup
  - use: machine-pool
  - {use: nodegroup, pool: prod-batch, instances: &instances ["aws:///eu-west-1a/i-0c0ffee11", "aws:///eu-west-1a/i-0c0ffee12"]}
  - {use: machine-pool, pool: prod-batch, instances: *instances, with: {status.nodeRefs: [{name: ip-10-0-1-11}, {name: ip-10-0-1-12}]}}
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 7}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: "7", status.conditions: [LaunchTemplateReady=True]}
- at: 18m
  apply:
  - {use: update-submitted, pool: prod-batch, to: launch template version 7, id: 2}
  patch:
  - AWSManagedMachinePool prod-batch-nodes: {status.launchTemplateVersion: "7", status.conditions: [LaunchTemplateReady=True]}
- at: 31m
  apply:
  - {use: update-submitted, born: "@5m", to: launch template version 7, count: 2}
- at: 40m
  patch:
  - AWSManagedMachinePool prod-batch-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee13", "aws:///eu-west-1a/i-0c0ffee14"]
  - MachinePool prod-batch: {generation: 2, spec.providerIDList: *instances2, status.nodeRefs: [{name: ip-10-0-1-13}, {name: ip-10-0-1-14}]}
- at: 57m
  apply:
  - {use: update-submitted, to: launch template version 8, id: 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: "8"}
- at: 82m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances3 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances3, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [31m, 41m], resolves: [57m, 67m], mentions: "launch template version 7"}
