story: >-
  A Machine's owner allows its drain 50 minutes. A budget blocks it for all of them, and then the controller moves on
  and leaves DrainingSucceeded False behind. Nothing fires.
crds: 2026
until: 85m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
  - use: set
  - {use: machine, with: {spec.deletion.nodeDrainTimeoutSeconds: 3000}}
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: blocked-drain-starts
- at: 55m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Info Deleting @now
      - InfrastructureReady=False Info Deleting
      - NodeHealthy=False Info Deleting
      - VolumeDetachSucceeded=True
      - PreTerminateDeleteHookSucceeded=True
      v1beta2.conditions:
      - InfrastructureReady=False Deleting
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
      - Deleting=True WaitingForInfrastructureDeletion: Waiting for AWSMachine to be deleted
- at: 70m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect: []
