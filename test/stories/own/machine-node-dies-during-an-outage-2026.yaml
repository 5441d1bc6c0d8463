story: >-
  A Node stops reporting while the exporter is down. The Machine records when, so the alert is on time although the
  exporter has been back for only a few minutes. The outage is too short for an alert of its own.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-two-workers}]
- {at: 8m, running: false}
- {at: 10m, patch: [{use: node-stops-reporting}, {use: deployment-lacks-machines, available: 1, replicas: 2}]}
- {at: 20m, running: true}
- {at: 45m, patch: [{use: node-recovers}, {use: deployment-is-ready, replicas: 2}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [25m, 28m], resolves: [45m, 52m]}
