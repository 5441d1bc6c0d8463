story: >-
  A drain takes 20 minutes, and then a pre-terminate hook is never removed. DeletionStuck is due an hour after the
  drain's end, also across a restart.
crds: 2025
until: 125m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: machine-without-instance
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
  - use: deployment-scales-down
    from: 2
    to: 1
    generation: 1
    with:
      status: {replicas: 2, updatedReplicas: 2}
      v1beta2: {availableReplicas: 0, upToDateReplicas: 2}
      v1beta2.conditions:
      - Available=False NotAvailable: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
  - use: set-scales-down
    from: 2
    to: 1
    generation: 1
    with:
      status.replicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
      v1beta2: {availableReplicas: 0, upToDateReplicas: 2}
  - use: drain-starts
- at: 8m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkersAvailable=True Available, Available=True Available]}
  - MachineDeployment prod-workers:
      status: {readyReplicas: 2, availableReplicas: 2}
      v1beta2.availableReplicas: 1
      v1beta2.conditions: [Available=True Available]
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 2, availableReplicas: 2}
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 1 of 2 completed
      v1beta2.availableReplicas: 1
  - {use: machine-gets-node, with: {generation: 2, spec.providerID: "aws:///eu-west-1a/i-0c0ffee02", status.infrastructureReady: true}}
- at: 25m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForPreTerminateHook}
  - {use: deployment-sees-machine-deleting, stage: WaitingForPreTerminateHook}
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook"
  - Machine prod-workers-7xk2p-4hq9d:
      metadata.annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/deregister: ""}
      v1beta1.conditions: [Ready=True, DrainingSucceeded=True, VolumeDetachSucceeded=True, PreTerminateDeleteHookSucceeded=False Info WaitingExternalHook]
      v1beta2.conditions:
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook"
      - Deleting=True WaitingForPreTerminateHook: "Waiting for pre-terminate hooks to succeed (hooks:
            pre-terminate.delete.hook.machine.cluster.x-k8s.io/deregister)"
- {at: 70m, restart: true}
- at: 105m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: set-sees-machine-drained, from: 2, to: 1}
  - {use: drain-ends, with: {metadata.annotations: null}}
- at: 107m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  - {use: set-is-ready, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: DeletionStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [85m, 95m], resolves: [105m, 115m], mentions: deregister}
