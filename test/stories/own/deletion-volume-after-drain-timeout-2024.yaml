story: >-
  In Cluster API 1.7 a drain times out after five minutes and leaves DrainingSucceeded False. The furthest condition,
  VolumeDetachSucceeded, tells the stage: DeletionStuck, not NodeDrainStuck.
crds: 2024
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
  - use: set
  - {use: machine, with: {spec.nodeDrainTimeout: 5m0s}}
- at: 5m
  apply:
  - {use: machine-without-instance, with: {status.infrastructureReady: false}}
  patch:
  - {use: deployment-scales-down, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, updatedReplicas: 2}}}
  - use: set-scales-down
    from: 2
    to: 1
    generation: 1
    with:
      status.replicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
  - use: drain-starts
- at: 8m
  patch:
  - MachineDeployment prod-workers: {status: {readyReplicas: 2, availableReplicas: 2}}
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 2, availableReplicas: 2}
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-workers-7xk2p-4hq9d @now: 1 of 2 completed
  - {use: machine-gets-instance, with: {status.nodeRef.name: ip-10-0-1-2, v1beta1.conditions: [NodeHealthy=True]}}
- at: 10m
  patch:
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - VolumeDetachSucceeded=False Info WaitingForVolumeDetach: Waiting for node volumes to be detached
- at: 90m
  patch:
  - {use: set-sees-machine-drained, from: 2, to: 1}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Info Deleting @now
      - InfrastructureReady=False Info Deleting
      - NodeHealthy=False Info Deleting
      - VolumeDetachSucceeded=True
      - PreTerminateDeleteHookSucceeded=True
- at: 92m
  patch:
  - use: deployment-is-ready
  - use: set-is-ready
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: DeletionStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [70m, 80m], resolves: [90m, 102m], mentions: volumes}
