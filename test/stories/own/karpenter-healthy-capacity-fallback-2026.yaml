story: >-
  For 20 minutes Spot capacity is short, and claims are deleted unlaunched within a minute, with no reason. Capacity
  errors are not timeouts, and nothing fires.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-awaiting-launch, id: kpl9x}
- {at: 6m, delete: [NodeClaim general-kpl9x]}
- at: 9m
  apply:
  - {use: claim-awaiting-launch, id: 7wzw8}
- {at: 10m, delete: [NodeClaim general-7wzw8]}
- at: 13m
  apply:
  - {use: claim-awaiting-launch, id: tnx5l}
- {at: 14m, delete: [NodeClaim general-tnx5l]}
- at: 17m
  apply:
  - {use: claim-awaiting-launch, id: jmj8f}
- {at: 18m, delete: [NodeClaim general-jmj8f]}
- at: 21m
  apply:
  - {use: claim-awaiting-launch, id: jhdnf}
- {at: 22m, delete: [NodeClaim general-jhdnf]}
- at: 25m
  apply:
  - {use: claim-without-node, id: rq7mm, instance: 7}
- at: 27m
  patch:
  - {use: claim-registers, name: general-rq7mm, instance: 7}
expect: []
