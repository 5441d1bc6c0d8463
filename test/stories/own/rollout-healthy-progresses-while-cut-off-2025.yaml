story: >-
  The exporter is cut off as a scale-up begins. That ends well, and another begins 70 minutes later, just before the link
  returns. It ends well too.
crds: 2025
until: 120m
steps:
- {at: 0m, apply: [use: cluster-with-one-worker]}
- at: 5m
  patch:
  - MachineDeployment prod-workers: {generation: 2, spec.replicas: 2, status.replicas: 2, v1beta1.updatedReplicas: 2, v1beta2.upToDateReplicas: 2}
  - {use: deployment-lacks-machines, available: 1, replicas: 2}
- {at: 6m, connected: false}
- {at: 9m, patch: [{use: deployment-is-ready, replicas: 2}]}
- {at: 79m, patch: [{use: deployment-lacks-machines, available: 1, replicas: 2}]}
- {at: 80m, connected: true}
- {at: 85m, patch: [{use: deployment-is-ready, replicas: 2}]}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
