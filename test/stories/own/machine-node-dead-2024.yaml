story: >-
  A kubelet stops posting status, and no MachineHealthCheck replaces the Machine. Its Node conditions turn Unknown, its
  phase stays Running and its old Ready stays True. One ResourceUnhealthy on the Machine, and none on the parents that
  turn unavailable.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-two-workers
- at: 5m
  patch:
  - {use: deployment-lacks-machines, available: 1, replicas: 2}
  - {use: set-is-ready, with: {status.replicas: 2}}
  - {use: node-stops-reporting, name: prod-workers-7xk2p-b8wzn}
- {at: 15m, restart: true}
- at: 45m
  patch:
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - {use: node-recovers, name: prod-workers-7xk2p-b8wzn}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Ready is Unknown"}
