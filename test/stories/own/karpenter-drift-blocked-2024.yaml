story: >-
  A budget has kept Karpenter 0.37 from replacing a drifted node for nearly a day. The pool grows at minute 5, which is
  no replacement. The exporter is restarted at minute 25, can no longer tell that, and keeps the alert.
crds: 2024
until: 50m
steps:
- at: 0m
  apply: [{use: node-class}, {use: node-pool}, {use: drifted-claim}]
- at: 0m
  every: 5m
  through: 50m
  apply:
  - {use: claim-event, message: 'Cannot disrupt NodeClaim: PDB "shop/ledger-quorum" prevents pod evictions'}
- {at: 5m, apply: [{use: claim, id: b8wzn, instance: 2, born: "@now"}]}
- {at: 25m, restart: true}
expect:
- {alert: DriftStuck, labels: {kind: NodePool, name: general}, fires: [10m, 12m], mentions: shop/ledger-quorum}
