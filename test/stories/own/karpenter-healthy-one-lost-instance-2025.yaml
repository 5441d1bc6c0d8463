story: >-
  One instance in a busy pool never joins and is replaced after 15 minutes, while others register. A second is lost half
  an hour later. Karpenter coped, and nothing fires.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-without-node, id: kpl9x, instance: 2}
  - {use: claim-without-node, id: 7wzw8, instance: 3}
- at: 7m
  patch:
  - {use: claim-registers, name: general-7wzw8, instance: 3}
- at: 20m
  apply:
  - {use: claim-without-node, id: tnx5l, instance: 4}
  delete: [NodeClaim general-kpl9x]
- at: 22m
  patch:
  - {use: claim-registers, name: general-tnx5l, instance: 4}
- at: 35m
  apply:
  - {use: claim-without-node, id: jmj8f, instance: 5}
  - {use: claim-without-node, id: jhdnf, instance: 6}
- at: 37m
  patch:
  - {use: claim-registers, name: general-jhdnf, instance: 6}
- at: 50m
  apply:
  - {use: claim-without-node, id: rq7mm, instance: 7}
  delete: [NodeClaim general-jmj8f]
- at: 52m
  patch:
  - {use: claim-registers, name: general-rq7mm, instance: 7}
expect: []
