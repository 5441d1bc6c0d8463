story: >-
  A dead Node has alerted when its kubelet reports for one minute and falls silent again. The alert goes on.
crds: 2026
until: 70m
steps:
- {at: 0m, apply: [{use: node-pool-with-claim}, {use: node}]}
- {at: 5m, apply: [{use: silent-node}]}
- {at: 30m, apply: [{use: node}]}
- {at: 31m, apply: [{use: silent-node}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [20m, 30m]}
