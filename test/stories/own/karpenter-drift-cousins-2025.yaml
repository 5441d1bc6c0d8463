story: >-
  Five pools have had drifted claims for nearly a day under Karpenter 1.3. In queue one was replaced two hours ago, and in
  moving one goes at minute 5. In weekend a scheduled budget of zero is in force, and in pinned the owner has annotated
  the Node. Only general is stuck: its budget of zero is for another reason, and a Pod has do-not-disrupt.
crds: 2025
until: 40m
steps:
- at: 0m
  apply:
  - use: node-class
  - {use: node-pool, with: {spec.disruption.budgets: [{nodes: "0", reasons: [Underutilized]}, {nodes: "0", schedule: "0 0 * * sat", duration: 48h}]}}
  - use: drifted-claim
  - {use: node-pool, pool: queue}
  - {use: drifted-claim, pool: queue, instance: 2}
  - {use: claim, pool: queue, id: b8wzn, instance: 3, born: "@-2h"}
  - {use: node-pool, pool: moving}
  - {use: drifted-claim, pool: moving, instance: 4}
  - {use: drifted-claim, pool: moving, id: b8wzn, instance: 5}
  - {use: node-pool, pool: weekend, with: {spec.disruption.budgets: [{nodes: 0%, reasons: [Drifted], schedule: "0 8 * * tue", duration: 48h}]}}
  - {use: drifted-claim, pool: weekend, instance: 6}
  - {use: node-pool, pool: pinned}
  - {use: drifted-claim, pool: pinned, instance: 7}
- at: 0m
  every: 5m
  through: 40m
  apply:
  - {use: claim-event, message: 'Pod "ml/notebook-0" has "karpenter.sh/do-not-disrupt" annotation'}
  - {use: claim-event, claim: pinned-vj9dw, message: 'Disruption is blocked through the "karpenter.sh/do-not-disrupt" annotation'}
- at: 5m
  apply: [{use: claim, pool: moving, id: q4t7d, instance: 8, born: "@now"}]
  delete: [NodeClaim moving-b8wzn]
expect:
- {alert: DriftStuck, labels: {kind: NodePool, name: general}, fires: [10m, 12m], mentions: ml/notebook-0}
