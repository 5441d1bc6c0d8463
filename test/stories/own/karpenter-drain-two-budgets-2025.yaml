story: >-
  Two budgets select one Pod. Each allows a disruption, and yet the API server refuses every eviction. The exporter is
  restarted just before the alert is due, and the first notification must still name both budgets.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
  - {use: pod, name: api-0, app: api}
  - {use: pod, name: other-node-0, app: quorum, instance: 2}
  - {use: pod-budget, name: api, app: api, allowed: 1}
  - {use: pod-budget, name: api-from-chart, app: api, allowed: 1}
  - {use: pod-budget, name: quorum, app: quorum}
- {at: 5m, patch: [{use: claim-starts-draining}]}
- {at: 34m, restart: true}
- {at: 55m, delete: [NodeClaim general-vj9dw]}
expect:
- alert: NodeDrainStuck
  labels: {kind: NodeClaim, name: general-vj9dw}
  fires: [35m, 38m]
  resolves: [55m, 62m]
  mentions: Pod fleet/api-0 is selected by more than one PodDisruptionBudget (fleet/api, fleet/api-from-chart)
