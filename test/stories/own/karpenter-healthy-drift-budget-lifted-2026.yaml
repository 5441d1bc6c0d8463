story: >-
  Drift was off for three days by a budget of zero. The owner lifts it at minute 10, and the first node is replaced by
  minute 19 and the second by 30. Nothing is stuck.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: node-class
  - {use: node-pool, with: {spec.disruption.budgets: [{nodes: "0"}]}}
  - {use: drifted-claim, since: "@-70h"}
  - {use: drifted-claim, id: b8wzn, instance: 2, since: "@-70h"}
- at: 10m
  patch:
  - NodePool general:
      metadata.generation: 2
      spec.disruption.budgets: [{nodes: "1"}]
      status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=2, NodeClassReady=True NodeClassReady gen=2, Ready=True Ready gen=2 @now]
- {at: 11m, apply: [{use: claim-without-node, id: q4t7d, instance: 3}]}
- {at: 14m, patch: [{use: claim-registers, name: general-q4t7d, instance: 3}, {use: claim-starts-draining}]}
- {at: 19m, delete: [NodeClaim general-vj9dw], apply: [{use: claim, id: z4t7d, instance: 4, born: "@now"}]}
- {at: 22m, patch: [{use: claim-starts-draining, name: general-b8wzn}]}
- {at: 30m, delete: [NodeClaim general-b8wzn]}
expect: []
