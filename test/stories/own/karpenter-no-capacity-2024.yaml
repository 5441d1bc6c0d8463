story: >-
  Under Karpenter 0.37 a quota keeps the pool general from launching from minute 5 to 41, when its Pods are deleted. The
  exporter is restarted before and after the alert fires. The pool brief is short of capacity for three rounds only,
  and the pool typo gets the same Events for a node class that is gone for a moment.
crds: 2024
until: 65m
steps:
- at: 0m
  apply: [{use: node-pool-with-claim}, {use: node-pool, pool: brief}, {use: node-pool, pool: typo}]
- at: 11m
  every: 3m
  through: 41m
  apply:
  - &quota
    use: claim-event
    claim: general-x${minute}js
    reason: InsufficientCapacityError
    message: "NodeClaim general-x${minute}js event: creating instance, insufficient capacity, with fleet error(s), VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit"
  - {<<: *quota, claim: "typo-x${minute}js", message: "creating instance, insufficient capacity, resolving node class, not found"}
- {at: 5m, every: 3m, through: 8m, apply: [{<<: *quota, claim: "general-x0${minute}js"}]}
- {at: 20m, every: 3m, through: 26m, apply: [{<<: *quota, claim: "brief-x${minute}js"}]}
- {at: 12m, restart: true}
- {at: 30m, restart: true}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [15m, 17m], resolves: [41m, 55m], mentions: VcpuLimitExceeded}
