story: >-
  A budget blocks a drain, and twice, once before and once after the alert is due, an attempt errors for a minute. The
  flips neither postpone NodeDrainStuck nor interrupt it, and raise no NodeDrainFailed.
crds: 2025
until: 85m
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
- at: 28m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - {use: drain-errors, message: "failed to get Pods for eviction: etcdserver: request timed out"}
- at: 29m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 48m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - {use: drain-errors, message: "failed to get Pods for eviction: etcdserver: request timed out"}
- at: 49m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - use: drain-is-blocked
- at: 65m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 67m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - MachineDeployment prod-workers:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 0}
      v1beta1.conditions:
      - MachineSetReady=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [MachinesReady=True NoReplicas, ScalingDown=False NotScalingDown]
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - Resized=True
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [MachinesReady=True NoReplicas, ScalingDown=False NotScalingDown]
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [35m, 45m], resolves: [65m, 75m], mentions: "disruption budget"}
