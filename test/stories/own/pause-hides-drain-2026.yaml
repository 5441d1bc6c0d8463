story: >-
  A Cluster is paused for an hour in the middle of a blocked drain, and the Machine's status freezes. The pause hides
  the drain. It is overdue when the pause ends, and alerts ten minutes later.
crds: 2026
until: 115m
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
- at: 15m
  patch:
  - Cluster prod:
      metadata.generation: 2
      spec.paused: true
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - MachineSet prod-workers-7xk2p:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
- {at: 45m, restart: true}
- at: 75m
  patch:
  - {use: cluster-resumes, with: {generation: 3}}
  - MachineDeployment prod-workers: {v1beta2.conditions: [Paused=False NotPaused]}
  - MachineSet prod-workers-7xk2p: {v1beta2.conditions: [Paused=False NotPaused]}
  - Machine prod-workers-7xk2p-4hq9d: {v1beta2.conditions: [Paused=False NotPaused]}
- at: 100m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 102m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [85m, 95m], resolves: [100m, 110m]}
