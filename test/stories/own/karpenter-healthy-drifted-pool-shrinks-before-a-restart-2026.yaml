story: >-
  Two nodes drifted nearly a day ago. At minute 3 Karpenter removes one with no replacement, which is progress, and
  writes the pool's smaller count. After the restart only the time of that write shows it. No alert.
crds: 2026
until: 40m
steps:
- at: 0m
  apply: [{use: node-class}, {use: node-pool}, {use: drifted-claim}, {use: drifted-claim, id: b8wzn, instance: 2}]
- at: 3m
  delete: [NodeClaim general-b8wzn]
  patch:
  - NodePool general:
      status.nodes: 1
      metadata.managedFields: [{manager: karpenter, operation: Update, subresource: status, time: "@3m", fieldsV1: {"f:status": {"f:nodes": {}}}}]
- {at: 6m, restart: true}
expect: []
