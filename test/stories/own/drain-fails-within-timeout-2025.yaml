story: >-
  A drain timeout of three hours holds back NodeDrainStuck, but not NodeDrainFailed: a cordon that is denied for ten
  minutes alerts. The error never changes, so the restart loses nothing.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
  - use: set
  - {use: machine, with: {spec.nodeDrainTimeout: 3h0m0s}}
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
    with:
      v1beta1.conditions:
      - MachinesReady=False Warning DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - use: drain-errors
    with:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.deletion.nodeDrainStartTime: "@now"
      v1beta1.conditions: [PreDrainDeleteHookSucceeded=True]
      v1beta2.conditions:
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: DrainingNode"
      - Available=False NotReady
- {at: 12m, restart: true}
- at: 40m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - {use: drain-ends, with: {status.observedGeneration: 2}}
- at: 42m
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
- {alert: NodeDrainFailed, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [15m, 25m], resolves: [40m, 50m], mentions: "denied the request"}
