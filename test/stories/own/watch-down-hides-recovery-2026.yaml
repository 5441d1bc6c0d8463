story: >-
  The exporter loses the API server 15 minutes into a drain, for half an hour. The drain ends meanwhile. Only the broken
  watch alerts: what the exporter last saw must not become due.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- {at: 20m, connected: false}
- at: 25m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 27m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
- {at: 50m, connected: true}
expect:
- {alert: ConditionExporterWatchFailing, labels: {kind: CustomResourceDefinition}, fires: [30m, 40m], resolves: [50m, 60m]}
tolerate:
- {alert: ConditionExporterWatchFailing, labels: {}}
