story: >-
  A Cluster is deleted, and one worker's pre-terminate hook holds up its MachineSet, its MachineDeployment and the
  Cluster. One DeletionStuck, on the Machine. The parents' last minutes of clean-up do not alert either.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
    stage: WaitingForPreTerminateHook
    with:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta2.conditions:
      - WorkersAvailable=False NotAvailable: "* MachineDeployment prod-workers: Deletion in progress"
      - Available=False NotAvailable: "* Deleting:\n  * MachineDeployments: prod-workers"
      - Deleting=True WaitingForWorkersDeletion: "* MachineDeployments: prod-workers"
  - use: deployment-sees-machine-deleting
    stage: WaitingForPreTerminateHook
    with:
      generation: 2
      metadata.deletionTimestamp: "@now"
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta2.conditions:
      - Available=False NotAvailable: Deletion in progress
      - Deleting=True Deleting: Deleting 1 Machines
      - ScalingDown=True ScalingDown: Scaling down from 1 to 0 replicas
  - MachineSet prod-workers-7xk2p:
      generation: 2
      metadata.deletionTimestamp: "@now"
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook"
      - Deleting=True Deleting: Deleting 1 Machines
      - ScalingDown=True ScalingDown: Scaling down from 1 to 0 replicas
  - Machine prod-workers-7xk2p-4hq9d:
      generation: 2
      metadata: {annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/deregister: ""}, deletionTimestamp: "@now"}
      status.deletion.waitForPreTerminateHookStartTime: "@now"
      v1beta1.conditions: [PreTerminateDeleteHookSucceeded=False Info WaitingExternalHook]
      v1beta2.conditions:
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook"
      - Available=False NotReady
      - Deleting=True WaitingForPreTerminateHook: "Waiting for pre-terminate hooks to succeed (hooks:
            pre-terminate.delete.hook.machine.cluster.x-k8s.io/deregister)"
- at: 80m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: deployment-sees-machine-deleting
    stage: WaitingForInfrastructureDeletion
    with:
      v1beta1.conditions:
      - MachineSetReady=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - use: set-sees-machine-drained
    with:
      v1beta1.conditions:
      - Ready=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - {use: drain-ends, with: {metadata.annotations: null}}
- at: 82m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-lacks-machines
    available: 0
    replicas: 1
    with:
      status: {replicas: 0, upToDateReplicas: 0}
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingUp @now: Scaling up MachineSet to 1 replicas (actual 0)
      v1beta2.conditions:
      - Available=False NotAvailable: Deletion in progress
      - MachinesReady=True NoReplicas
      - Deleting=True Deleting: Deleting 0 Machines
      - ScalingDown=False NotScalingDown
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, upToDateReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta1.conditions:
      - Ready=False Warning ScalingUp @now: Scaling up MachineSet to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
      - MachinesReady=True
      v1beta2.conditions:
      - MachinesReady=True NoReplicas
      - Deleting=True Deleting: Deleting 0 Machines
      - ScalingDown=False NotScalingDown
  delete: [Machine prod-workers-7xk2p-4hq9d]
- at: 83m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkersAvailable=True NoWorkers
      - Available=False NotAvailable: "* Deleting: Waiting for control plane to be deleted"
      - Deleting=True WaitingForControlPlaneDeletion: Waiting for control plane to be deleted
  delete: [MachineDeployment prod-workers, MachineSet prod-workers-7xk2p]
- {at: 90m, delete: [Cluster prod]}
expect:
- {alert: DeletionStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [65m, 75m], resolves: [80m, 90m], mentions: deregister}
