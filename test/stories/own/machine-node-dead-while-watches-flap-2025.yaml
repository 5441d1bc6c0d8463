story: >-
  A Node is dead, and the exporter loses the API server for two minutes in every six. The lost connections put the alert
  off by at most ten minutes in all, resolve nothing, and are each too short for an alert of their own.
crds: 2025
until: 80m
steps:
- at: 0m
  apply: [{use: cluster-with-two-workers}]
- {at: 5m, patch: [{use: node-stops-reporting}, {use: deployment-lacks-machines, available: 1, replicas: 2}]}
- {at: 7m, every: 6m, through: 55m, connected: false}
- {at: 9m, every: 6m, through: 57m, connected: true}
- {at: 65m, patch: [{use: node-recovers}, {use: deployment-is-ready, replicas: 2}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 32m], resolves: [65m, 72m]}
