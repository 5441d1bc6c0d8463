story: >-
  A 24-minute drain errors for one minute, and the exporter happens to restart in that minute. The drain is older than
  the threshold for errors, but the error is not. Nothing fires.
crds: 2026
until: 55m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 22m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - {use: drain-errors, message: "failed to get Pods for eviction: etcdserver: request timed out"}
- {at: 22m, restart: true}
- at: 23m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - {use: drain-is-blocked, waitsFor: "Pod shop/db-0: deletionTimestamp set, but still not removed from the Node"}
- at: 29m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 31m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect: []
