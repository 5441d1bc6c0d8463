story: >-
  Karpenter 0.37, where a booting claim is False. Instances cannot join, and two claims are replaced every 15 minutes.
  The pool fails from the first two timeouts, and the alert holds through a restart, although no object records them.
crds: 2024
until: 85m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-without-node, id: kpl9x, instance: 2}
  - {use: claim-without-node, id: 7wzw8, instance: 3}
- at: 20m
  apply:
  - {use: claim-without-node, id: tnx5l, instance: 4}
  - {use: claim-without-node, id: jmj8f, instance: 5}
  delete: [NodeClaim general-kpl9x, NodeClaim general-7wzw8]
- at: 35m
  apply:
  - {use: claim-without-node, id: jhdnf, instance: 6}
  - {use: claim-without-node, id: rq7mm, instance: 7}
  delete: [NodeClaim general-tnx5l, NodeClaim general-jmj8f]
- {at: 42m, restart: true}
- at: 50m
  apply:
  - {use: claim-without-node, id: lxf9q, instance: 8}
  - {use: claim-without-node, id: 66qn7, instance: 9}
  delete: [NodeClaim general-jhdnf, NodeClaim general-rq7mm]
- at: 60m
  patch:
  - {use: claim-registers, name: general-lxf9q, instance: 8}
  - {use: claim-registers, name: general-66qn7, instance: 9}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [30m, 40m], resolves: [60m, 70m]}
