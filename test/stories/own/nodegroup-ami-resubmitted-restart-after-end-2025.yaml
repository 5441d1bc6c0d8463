story: >-
  An AMI update fails once and succeeds at the second attempt, and the MachinePool's ReplicasReady dips as the new
  instances join. The exporter restarts well after the page has resolved, while the Event with count 2 is still there.
  The page must not come back.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250501}
- at: 30m
  apply:
  - {use: update-submitted, born: "@5m", to: AMI version 1.31.7-20250501, count: 2}
- at: 52m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: *instances
      status: {nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}], readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions: [Ready=False Info WaitingForReplicasReady, ReplicasReady=False Info WaitingForReplicasReady]
- at: 53m
  patch:
  - MachinePool prod-general: {status: {readyReplicas: 2, availableReplicas: 2}, v1beta1.conditions: [Ready=True, ReplicasReady=True]}
- {at: 70m, restart: true}
- {at: 90m, delete: [Event prod-general-nodes.1]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [30m, 40m], resolves: [52m, 62m], mentions: "AMI version"}
