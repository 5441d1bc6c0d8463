story: >-
  A refusal is frozen by a pause of Cluster API 1.7. The pause ends while the exporter is cut off, just before the link
  returns, and CAPA clears the condition a minute later.
crds: 2024
until: 60m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- {at: 4m, connected: false}
- {at: 5m, patch: [{use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: InvalidParameterException: not valid"}]}
- {at: 6m, patch: [use: cluster-pauses, Cluster prod: {generation: 2}]}
- {at: 29m, patch: [use: cluster-resumes, Cluster prod: {generation: 3}]}
- {at: 30m, connected: true}
- {at: 31m, patch: [use: nodegroup-and-pool-recover]}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
