story: >-
  One Node falls silent at minute 5 and comes back at 50, and the exporter is restarted twice meanwhile. Another is
  silent for ten minutes at a time, which is no alert.
crds: 2025
until: 65m
steps:
- at: 0m
  apply: [{use: node-pool-with-claim}, {use: claim, id: b8wzn, instance: 2}, {use: node}, {use: node, instance: 2}]
- {at: 5m, apply: [{use: silent-node}]}
- {at: 3m, every: 15m, through: 48m, apply: [{use: silent-node, instance: 2}]}
- {at: 13m, every: 15m, through: 58m, apply: [{use: node, instance: 2}]}
- {at: 12m, restart: true}
- {at: 30m, restart: true}
- {at: 50m, apply: [{use: node}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [20m, 22m], resolves: [50m, 57m], mentions: Kubelet stopped posting}
