story: >-
  Karpenter 0.37 shows a drain only by the deletionTimestamp of a registered claim. A budget blocks it for 55 minutes.
crds: 2024
until: 80m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - NodeClaim general-vj9dw: {metadata: {generation: 2, deletionTimestamp: "@now"}}
- {at: 45m, restart: true}
- {at: 60m, delete: [NodeClaim general-vj9dw]}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw, pool: general}, fires: [35m, 45m], resolves: [60m, 70m], mentions: ip-10-0-1-1}
