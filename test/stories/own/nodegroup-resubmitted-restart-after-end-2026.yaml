story: >-
  A version update fails once and succeeds at the second attempt. The exporter restarts two minutes after the pool's
  versions converge, and again later, while the Event with count 2 is still there. Neither restart may prolong the page
  or bring it back.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: cluster-with-nodegroup, controlPlaneMinor: "1.34"}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0}
- at: 30m
  apply:
  - {use: update-submitted, born: "@5m", to: version 1.34, count: 2}
- at: 52m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
- {at: 54m, restart: true}
- {at: 75m, restart: true}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [30m, 40m], resolves: [52m, 62m], mentions: "1.34"}
