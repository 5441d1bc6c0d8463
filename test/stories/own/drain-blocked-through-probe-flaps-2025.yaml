story: >-
  A budget blocks a drain. Every quarter of an hour the cluster is out of reach for two minutes, and the drain errors
  meanwhile. One unbroken NodeDrainStuck.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: blocked-drain-starts
  - use: deployment-scales-down
  - use: set-scales-down
- at: 12m
  every: 15m
  through: 102m
  patch:
  - Cluster prod: {v1beta2.conditions: [RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed]}
  - {use: drain-errors, message: "error getting client: connection to the workload cluster is down"}
- at: 14m
  every: 15m
  through: 104m
  patch:
  - Cluster prod: {v1beta2.conditions: [RemoteConnectionProbe=True ProbeSucceeded]}
  - use: drain-is-blocked
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [35m, 48m]}
