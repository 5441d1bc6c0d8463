story: >-
  A claim that never registered is deleted, and its instance cannot be terminated. It has no node to drain, so it is
  DeletionStuck and neither NodeDrainStuck nor ProvisioningStuck. Its replacement joins.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-without-node, id: kpl9x, instance: 2}
- at: 20m
  apply:
  - {use: claim-without-node, id: 7wzw8, instance: 3}
  patch:
  - NodeClaim general-kpl9x:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions:
      - Launched=True Launched gen=2
      - Registered=Unknown NodeNotFound gen=2: Node not registered with cluster
      - Initialized=Unknown AwaitingReconciliation gen=2: object is awaiting reconciliation
      - Ready=Unknown ReconcilingDependents gen=2: Registered=Unknown, Initialized=Unknown
- at: 22m
  patch:
  - {use: claim-registers, name: general-7wzw8, instance: 3}
- {at: 92m, delete: [NodeClaim general-kpl9x]}
expect:
- {alert: DeletionStuck, labels: {kind: NodeClaim, name: general-kpl9x}, fires: [80m, 90m], resolves: [92m, 102m]}
