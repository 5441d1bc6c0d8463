story: >-
  A node class is being validated, and so Unknown, for two minutes as the exporter is cut off. After an edit it is so again
  when the link returns. These are two short waits, and neither pages.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: node-pool-with-claim]}
- at: 9m
  patch: &waits
  - EC2NodeClass default:
      status.conditions:
      - ValidationSucceeded=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
      - Ready=Unknown ReconcilingDependents gen=1: ValidationSucceeded=Unknown
- {at: 10m, connected: false}
- {at: 11m, patch: &recovers [EC2NodeClass default: {status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=1, Ready=True Ready gen=1]}]}
- {at: 24m, patch: *waits}
- {at: 25m, connected: true}
- {at: 28m, patch: *recovers}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
