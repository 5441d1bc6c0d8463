story: >-
  A node class finds its subnets for one minute in every five, as two tools fight over their tags. Failures that close
  together are one trouble: one page, ten minutes after the first, that lasts through a restart and does not flap.
crds: 2025
until: 70m
steps:
- at: 0m
  apply: [{use: node-pool-with-claim}]
- {at: 5m, every: 5m, through: 45m, patch: [{use: class-loses-subnets}, {use: node-pool-sees-class-fail}]}
- {at: 9m, every: 5m, through: 49m, patch: [{use: class-finds-subnets}, {use: node-pool-sees-class-ready}]}
- {at: 31m, restart: true}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 20m], resolves: [49m, 59m]}
