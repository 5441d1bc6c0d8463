story: >-
  Nobody removes a pre-drain hook for 80 minutes. No drain has begun, so it is DeletionStuck, naming the hook. It ends
  when the drain starts, and that drain is not overdue.
crds: 2024
until: 115m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: deployment-scales-down
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 0
      v1beta1.conditions:
      - Ready=False Warning ScalingDown: Scaling down MachineSet to 0 replicas (actual 1)
      - Resized=False Warning ScalingDown: Scaling down MachineSet to 0 replicas (actual 1)
  - Machine prod-workers-7xk2p-4hq9d:
      generation: 2
      metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: ""}, deletionTimestamp: "@now"}
      v1beta1.conditions: [PreDrainDeleteHookSucceeded=False Info WaitingExternalHook]
- at: 85m
  patch:
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - use: drain-is-blocked
    message: Draining the node before deletion
    with: {metadata.annotations: null, v1beta1.conditions: [PreDrainDeleteHookSucceeded=True]}
- at: 93m
  patch:
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 95m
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
- {alert: DeletionStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [65m, 75m], resolves: [85m, 95m], mentions: backup}
