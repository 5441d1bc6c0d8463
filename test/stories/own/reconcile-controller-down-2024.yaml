story: >-
  Cluster API's controller is down when a MachineDeployment is scaled, so observedGeneration stays behind.
  ReconcileStalled outranks the rollout that the counts suggest, and holds through a restart.
crds: 2024
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - MachineDeployment prod-workers: {metadata.generation: 2, spec.replicas: 2}
- {at: 40m, restart: true}
- at: 85m
  apply:
  - use: machine-without-node
  patch:
  - {use: deployment-lacks-machines, available: 1, replicas: 2, with: {status: {replicas: 2, updatedReplicas: 2, observedGeneration: 2}}}
  - MachineSet prod-workers-7xk2p: {generation: 2, spec.replicas: 2, status.replicas: 2}
- at: 89m
  patch:
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - use: machine-gets-node
expect:
- {alert: ReconcileStalled, labels: {kind: MachineDeployment, name: prod-workers}, fires: [20m, 30m], resolves: [85m, 95m]}
