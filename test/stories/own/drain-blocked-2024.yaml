story: >-
  A budget blocks a drain in Cluster API 1.7, which says only Draining. The condition's own time is the start. The
  exporter restarts before the alert is due and just after the drain has ended, when the deletion is 76 minutes old and
  takes two more.
crds: 2024
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-two-workers
- at: 5m
  patch:
  - {use: deployment-scales-down, from: 2, to: 1}
  - {use: set-scales-down, machine: prod-workers-7xk2p-b8wzn, from: 2, to: 1}
  - {use: drain-starts, name: prod-workers-7xk2p-b8wzn}
- {at: 30m, restart: true}
- at: 80m
  patch:
  - {use: set-sees-machine-drained, machine: prod-workers-7xk2p-b8wzn, from: 2, to: 1}
  - {use: drain-ends, name: prod-workers-7xk2p-b8wzn}
- {at: 81m, restart: true}
- at: 82m
  patch:
  - use: deployment-is-ready
  - use: set-is-ready
  delete: [Machine prod-workers-7xk2p-b8wzn]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn, pool: prod-workers},
   fires: [35m, 45m], resolves: [80m, 90m], mentions: ip-10-0-1-2}
