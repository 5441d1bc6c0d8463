story: >-
  Events are forbidden, and LaunchTemplateReady fails with no words on two pools while the exporter is down. The
  managedFields of one date an edit just before that, which makes it a refused update. The other was edited yesterday,
  so it may as well be broken credentials, and is a warning.
crds: 2026
until: 40m
forbidden: [Event]
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
  - use: nodegroup
    pool: prod-idle
    with:
      metadata.managedFields: [{manager: flux, operation: Apply, time: "@-20h", fieldsV1: &edit {"f:spec": {"f:awsLaunchTemplate": {}}}}]
  - {use: machine-pool, pool: prod-idle}
- {at: 4m, running: false}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata: {generation: 7, managedFields: [{manager: flux, operation: Apply, time: "@5m", fieldsV1: *edit}]}
  - AWSManagedMachinePool prod-general-nodes: &fails
      status.conditions:
      - Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed
      - LaunchTemplateReady=False Error LaunchTemplateReconcileFailed
  - AWSManagedMachinePool prod-idle-nodes: *fails
- {at: 7m, running: true}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [10m, 14m]}
- {alert: ResourceUnhealthy, labels: {name: prod-idle-nodes}, fires: [20m, 24m]}
tolerate:
- {alert: ConditionExporterWatchFailing}
