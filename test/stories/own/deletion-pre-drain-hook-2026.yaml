story: >-
  Nobody removes a pre-drain hook for 80 minutes. No drain has begun, so it is DeletionStuck, naming the hook. It ends
  when the drain starts, and that drain is not overdue.
crds: 2026
until: 115m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForPreDrainHook}
  - use: deployment-scales-down
    with:
      v1beta2.conditions:
      - MachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage:
            WaitingForPreDrainHook"
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 0
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Warning ScalingDown: Scaling down MachineSet to 0 replicas (actual 1)
      - Resized=False Warning ScalingDown: Scaling down MachineSet to 0 replicas (actual 1)
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
      - ScalingDown=True ScalingDown: Scaling down from 1 to 0 replicas
  - Machine prod-workers-7xk2p-4hq9d:
      generation: 2
      metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: ""}, deletionTimestamp: "@now"}
      status.deletion.waitForPreDrainHookStartTime: "@now"
      v1beta1.conditions: [PreDrainDeleteHookSucceeded=False Info WaitingExternalHook]
      v1beta2.conditions:
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForPreDrainHook"
      - Available=False NotReady
      - Deleting=True WaitingForPreDrainHook: "Waiting for pre-drain hooks to succeed (hooks: pre-drain.delete.hook.machine.cluster.x-k8s.io/backup)"
- at: 85m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-sees-machine-deleting
  - use: set-scales-down
    with:
      v1beta1.conditions:
      - Ready=False Warning ScalingDown @5m: Scaling down MachineSet to 0 replicas (actual 1)
      - Resized=False Warning ScalingDown @5m: Scaling down MachineSet to 0 replicas (actual 1)
  - use: drain-is-blocked
    waitsFor: "Pod shop/db-0: deletionTimestamp set, but still not removed from the Node"
    with:
      metadata.annotations: null
      status.deletion.nodeDrainStartTime: "@now"
      v1beta1.conditions: [PreDrainDeleteHookSucceeded=True]
      v1beta2.conditions:
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: DrainingNode"
- at: 93m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 95m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: DeletionStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [65m, 75m], resolves: [85m, 95m], mentions: backup}
