story: >-
  The exporter may read neither Nodes nor Pods. A blocked drain still alerts on time, with the command that lists the
  Node's Pods. A dead Node goes unseen, and the missing rights raise no alert.
crds: 2026
until: 50m
forbidden: [Node, Pod, PodDisruptionBudget]
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
  - {use: claim, id: b8wzn, instance: 2}
  - {use: silent-node, instance: 2}
  - {use: pod, name: ledger-0, app: ledger}
- {at: 5m, patch: [{use: claim-starts-draining}]}
- {at: 40m, restart: true}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [35m, 36m], mentions: spec.nodeName=ip-10-0-1-1}
