story: >-
  Karpenter may not launch instances. A NodeClaim shows the error for 15 minutes and is replaced by another, and the
  pool has no condition for it. The pool gets one steady alert, not each claim its own. Only the first claim, which
  fails before anything is known about the pool, may alert by itself.
crds: 2024
until: 90m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-that-cannot-launch, id: kpl9x}
- at: 20m
  apply:
  - {use: claim-that-cannot-launch, id: 7wzw8}
  delete: [NodeClaim general-kpl9x]
- at: 35m
  apply:
  - {use: claim-that-cannot-launch, id: tnx5l}
  delete: [NodeClaim general-7wzw8]
- at: 50m
  apply:
  - {use: claim-that-cannot-launch, id: jmj8f}
  delete: [NodeClaim general-tnx5l]
- at: 65m
  apply:
  - {use: claim-without-node, id: jhdnf, instance: 6}
  delete: [NodeClaim general-jmj8f]
- at: 67m
  patch:
  - {use: claim-registers, name: general-jhdnf, instance: 6}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [15m, 55m], resolves: [65m, 77m], mentions: "not authorized"}
tolerate:
- {alert: ProvisioningFailed, labels: {kind: NodeClaim, name: general-kpl9x}}
