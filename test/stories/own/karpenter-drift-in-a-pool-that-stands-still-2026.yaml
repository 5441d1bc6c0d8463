story: >-
  A node drifted nearly a day ago, and its pool's status has not been written since. So nothing has been replaced, and
  a restart does not put the alert off.
crds: 2026
until: 25m
steps:
- at: 0m
  apply:
  - use: node-class
  - use: node-pool
    with:
      metadata.managedFields: [{manager: karpenter, operation: Update, subresource: status, time: "@-30h", fieldsV1: {"f:status": {"f:nodes": {}}}}]
  - use: drifted-claim
- {at: 6m, restart: true}
expect:
- {alert: DriftStuck, labels: {kind: NodePool, name: general}, fires: [10m, 12m]}
