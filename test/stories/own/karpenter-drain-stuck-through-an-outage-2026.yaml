story: >-
  A NodeClaim's drain has alerted when the exporter goes down for twelve minutes, comes back for one, and goes down for
  twelve more. The alert goes on through both outages, and ends when the claim is gone.
crds: 2026
until: 100m
steps:
- at: 0m
  apply: [{use: node-pool-with-claim}]
- {at: 5m, patch: [{use: claim-starts-draining}]}
- {at: 45m, every: 13m, through: 58m, running: false}
- {at: 57m, every: 13m, through: 70m, running: true}
- {at: 85m, delete: [NodeClaim general-vj9dw]}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [35m, 40m], resolves: [85m, 92m]}
