story: >-
  The paused annotation on a Cluster pauses only the Cluster object. Its Machines are still reconciled, so a blocked
  drain alerts.
crds: 2025
until: 75m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 2m
  patch:
  - Cluster prod:
      metadata.annotations: {cluster.x-k8s.io/paused: "true"}
      v1beta2.conditions:
      - Paused=True Paused: Cluster has the cluster.x-k8s.io/paused annotation
- at: 5m
  patch:
  - use: deployment-scales-down
  - use: set-scales-down
  - use: blocked-drain-starts
- at: 55m
  patch:
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 57m
  patch:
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
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [35m, 45m], resolves: [55m, 65m]}
