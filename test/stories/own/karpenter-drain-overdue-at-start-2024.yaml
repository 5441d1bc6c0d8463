story: >-
  The exporter is installed while a drain by Karpenter 0.37 has been blocked for two hours. The alert is due at once,
  and its first notification names the budget.
crds: 2024
until: 15m
steps:
- at: 0m
  apply:
  - use: node-class
  - use: node-pool
  - {use: claim, with: {metadata: {generation: 2, deletionTimestamp: "@-2h"}}}
  - {use: pod, name: ledger-0, app: ledger}
  - {use: pod-budget, name: ledger-quorum, app: ledger}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [0m, 2m], mentions: fleet/ledger-quorum}
