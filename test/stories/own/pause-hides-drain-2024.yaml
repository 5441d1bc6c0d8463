story: >-
  A Cluster is paused for an hour in the middle of a blocked drain, and the Machine's status freezes. The pause hides
  the drain. It is overdue when the pause ends, and alerts ten minutes later.
crds: 2024
until: 115m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 15m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 2}}
- {at: 45m, restart: true}
- at: 75m
  patch:
  - Cluster prod: {generation: 3, spec.paused: null}
- at: 100m
  patch:
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 102m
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
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [85m, 95m], resolves: [100m, 110m]}
