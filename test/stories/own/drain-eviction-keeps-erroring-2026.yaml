story: >-
  Two budgets select one Pod, so its eviction errors. The controller still calls that Draining, so it is NodeDrainStuck,
  with the line about the Pod.
crds: 2026
until: 70m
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
    waitsFor: "Pod shop/db-0: failed to evict Pod, This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."
- at: 50m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 52m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d},
   fires: [35m, 45m], resolves: [50m, 60m], mentions: "more than one PodDisruptionBudget"}
