story: >-
  The exporter is installed while a launch template update is failing in a loop. The Event already has count 3 over 52
  minutes, which is enough to page at once.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - {use: update-submitted, born: "@-57m", to: launch template version 4, count: 3, with: {lastTimestamp: "@-5m"}}
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "4", status.conditions: [LaunchTemplateReady=True @-57m]}}
  - use: machine-pool
- at: 21m
  apply:
  - {use: update-submitted, born: "@-57m", to: launch template version 4, count: 4}
- at: 47m
  apply:
  - {use: update-submitted, born: "@-57m", to: launch template version 4, count: 5}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [0m, 10m], mentions: "launch template version 4"}
