story: >-
  A budget blocks a drain while a backup tool pauses the Cluster for one minute in every eight. The graces after the
  pauses add up to at most ten minutes, so the alert comes by minute 45, and no later pause resolves it.
crds: 2026
until: 100m
steps:
- at: 0m
  apply: [{use: cluster-with-one-worker}]
- at: 5m
  patch: [{use: deployment-scales-down}, {use: set-scales-down}, {use: blocked-drain-starts}]
- {at: 8m, every: 8m, through: 96m, patch: [{use: cluster-pauses}]}
- {at: 9m, every: 8m, through: 97m, patch: [{use: cluster-resumes}]}
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [35m, 47m], mentions: disruption budget}
