story: >-
  A launch template update fails for ever. The Cluster is paused for three minutes in every twelve. One unbroken page.
  The exporter is down from minute 104 to 115.
crds: 2026
until: 150m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "1", spec.awsLaunchTemplate.ami.id: ami-0c0ffee1,
      status.conditions: [LaunchTemplateReady=True]}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.awsLaunchTemplate.ami.id: ami-0c0ffee2, status.launchTemplateVersion: "2"}
- at: 9m
  every: 12m
  through: 141m
  patch:
  - use: cluster-pauses
- at: 12m
  every: 12m
  through: 144m
  patch:
  - use: cluster-resumes
- at: 29m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 2, born: "@5m"}
- at: 53m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 3, born: "@5m"}
- at: 77m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 4, born: "@5m"}
- at: 101m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 5, born: "@5m"}
- {at: 104m, running: false}
- {at: 115m, running: true}
- at: 125m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 6, born: "@5m"}
- at: 149m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 7, born: "@5m"}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [29m, 54m]}
