story: >-
  A Node is ready for one minute in every ten. That is one episode.
crds: 2024
until: 70m
steps:
- {at: 0m, apply: [{use: node-pool-with-claim}, {use: node}]}
- {at: 5m, every: 10m, through: 65m, apply: [{use: silent-node}]}
- {at: 14m, every: 10m, through: 64m, apply: [{use: node}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [20m, 30m]}
