story: >-
  CAPA restarts during an AMI update that then fails, so the resubmission is a second Event with count 1 and the same
  message. The exporter restarts between the two submissions, and again while the page fires. One page, until the old
  instances are gone.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260501}
- {at: 20m, restart: true}
- at: 32m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260501, id: 2}
- {at: 45m, restart: true}
- at: 58m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
- {at: 65m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [32m, 42m], resolves: [58m, 68m], mentions: "AMI version"}
