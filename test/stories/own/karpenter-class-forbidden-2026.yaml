story: >-
  The exporter may not read EC2NodeClasses. A pool that mirrors an unready class is then the nearest thing to alert on.
crds: 2026
until: 65m
forbidden: [EC2NodeClass]
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - use: class-loses-subnets
  - use: node-pool-sees-class-fail
- at: 45m
  patch:
  - use: class-finds-subnets
  - use: node-pool-sees-class-ready
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "SubnetsReady=False"}
- {alert: ConditionExporterWatchFailing, labels: {}, fires: [10m, 20m]}
