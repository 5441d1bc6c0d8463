story: >-
  Events are forbidden, so LaunchTemplateReady fails with no words at all. On one pool that follows an edit, which makes it
  a refused update. On the other nobody edited anything, so it may as well be broken credentials, and is a warning.
crds: 2025
until: 40m
forbidden: [Event]
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
  - {use: nodegroup, pool: prod-idle}
  - {use: machine-pool, pool: prod-idle}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 7}
  - AWSManagedMachinePool prod-general-nodes: &fails
      status.conditions:
      - Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed
      - LaunchTemplateReady=False Error LaunchTemplateReconcileFailed
  - AWSManagedMachinePool prod-idle-nodes: *fails
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [10m, 14m]}
- {alert: ResourceUnhealthy, labels: {name: prod-idle-nodes}, fires: [20m, 24m]}
tolerate:
- {alert: ConditionExporterWatchFailing}
- {alert: ResourceUnhealthy, labels: {name: prod-general-nodes}}
