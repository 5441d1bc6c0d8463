story: >-
  A Machine's owner allows its drain 50 minutes. A budget blocks it for all of them, and then the controller moves on
  and leaves DrainingSucceeded False behind. Nothing fires.
crds: 2024
until: 85m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
  - use: set
  - {use: machine, with: {spec.nodeDrainTimeout: 50m0s}}
- at: 5m
  patch:
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 55m
  patch:
  - use: set-sees-machine-drained
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Info Deleting @now
      - InfrastructureReady=False Info Deleting
      - NodeHealthy=False Info Deleting
      - VolumeDetachSucceeded=True
      - PreTerminateDeleteHookSucceeded=True
- at: 70m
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
expect: []
