story: >-
  A Cluster is paused for 70 minutes during a drain, which finishes six minutes after the pause is lifted. The exporter
  restarts in between, and the Paused condition's time still gives the grace. Nothing fires.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
  - use: set
  - {use: machine, with: {v1beta2.conditions: [Paused=False NotPaused]}}
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 10m
  patch:
  - Cluster prod:
      metadata.generation: 2
      spec.paused: true
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - MachineSet prod-workers-7xk2p:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - Paused=True Paused: Cluster spec.paused is set to true
- at: 80m
  patch:
  - {use: cluster-resumes, with: {generation: 3}}
  - MachineDeployment prod-workers: {v1beta2.conditions: [Paused=False NotPaused]}
  - MachineSet prod-workers-7xk2p: {v1beta2.conditions: [Paused=False NotPaused]}
  - Machine prod-workers-7xk2p-4hq9d: {v1beta2.conditions: [Paused=False NotPaused]}
- {at: 82m, restart: true}
- at: 86m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 88m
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
expect: []
