story: >-
  A drain errors for seven minutes in every eight, as a webhook's replicas come and go. Each flip restarts the old
  condition's time. It is one run of errors: one NodeDrainFailed that does not flap, and no NodeDrainStuck beside it.
crds: 2026
until: 75m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: blocked-drain-starts
- at: 6m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-errors
- at: 13m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 14m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-errors
- at: 21m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 22m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-errors
- at: 29m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 30m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-errors
- at: 37m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 38m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-errors
- at: 45m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 46m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 48m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: NodeDrainFailed, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [16m, 26m], resolves: [45m, 56m]}
