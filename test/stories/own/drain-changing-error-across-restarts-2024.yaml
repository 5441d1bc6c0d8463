story: >-
  Every cordon fails with a new port in the text, so the condition is never a minute old. The exporter restarts before
  the alert is due, and again while it fires. The onset is then unknown, and the drain's start stands in for it.
crds: 2024
until: 85m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 6m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - {use: drain-errors, message: "unable to cordon node ip-10-0-1-1: read tcp 10.0.3.17:416->10.0.41.9:9443: read: connection reset by peer"}
- at: 7m
  every: 1m
  through: 59m
  patch:
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Warning DrainingFailed @now: &drainingFailed "unable to cordon node ip-10-0-1-1: read tcp 10.0.3.17:41${minute}->10.0.41.9:9443: read:
            connection reset by peer"
      - DrainingSucceeded=False Warning DrainingFailed @now: *drainingFailed
- {at: 13m, restart: true}
- {at: 40m, restart: true}
- at: 60m
  patch:
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 62m
  patch:
  - MachineDeployment prod-workers:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 0}
      v1beta1.conditions:
      - MachineSetReady=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - Resized=True
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: NodeDrainFailed, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [15m, 25m], resolves: [60m, 70m], mentions: "unable to cordon"}
