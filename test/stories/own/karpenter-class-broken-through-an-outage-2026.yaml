story: >-
  A node class loses its subnets, which pages. The exporter is then down for 25 minutes, and the class is mended in the
  meantime. The page goes on while nothing can tell, and resolves only once the exporter is back.
crds: 2026
until: 80m
steps:
- at: 0m
  apply: [{use: node-pool-with-claim}]
- {at: 5m, patch: [{use: class-loses-subnets}, {use: node-pool-sees-class-fail}]}
- {at: 25m, running: false}
- {at: 30m, patch: [{use: class-finds-subnets}, {use: node-pool-sees-class-ready}]}
- {at: 50m, running: true}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 20m], resolves: [50m, 57m], mentions: Subnet}
- {alert: ConditionExporterDown, fires: [40m, 42m], resolves: [50m, 57m]}
