story: >-
  Under OnDelete someone deletes an outdated Machine, and a budget blocks its drain. The strategy holds only the
  rollout, so the drain alerts.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster
  - {use: deployment, replicas: 2, with: {spec.strategy.type: OnDelete}}
  - {use: set, replicas: 2}
  - use: machine
  - {use: machine, id: b8wzn, instance: 2}
- at: 3m
  apply:
  - use: new-set
    replicas: 0
    with: {v1beta1.conditions: [{type: MachinesReady, remove: true}, Resized=True], v1beta2.conditions: [MachinesReady=True NoReplicas]}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 2 not up-to-date replicas"
  - {use: deployment-starts-rollout, version: v1.31.9, outdated: 2, with: {status.updatedReplicas: 0, v1beta2.upToDateReplicas: 0}}
  - MachineSet prod-workers-7xk2p: {v1beta2.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.31.9 required"
  - Machine prod-workers-7xk2p-b8wzn:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.31.9 required"
- at: 10m
  apply:
  - {use: machine-without-instance, set: 9gq4w, version: v1.31.9}
  patch:
  - use: cluster-sees-workers-missing
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: "* Machine prod-workers-7xk2p-b8wzn:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
  - use: deployment-scales-down
    machine: prod-workers-7xk2p-b8wzn
    from: 3
    to: 2
    with:
      status: {replicas: 3, updatedReplicas: 1}
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      v1beta2: {availableReplicas: 1, upToDateReplicas: 1}
      v1beta2.conditions:
      - Available=False NotAvailable: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
  - {use: set-scales-down, machine: prod-workers-7xk2p-b8wzn, from: 2, to: 1}
  - {use: blocked-drain-starts, name: prod-workers-7xk2p-b8wzn}
  - MachineSet prod-workers-9gq4w:
      generation: 2
      spec.replicas: 1
      status.replicas: 1
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      - MachinesReady=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      v1beta2.upToDateReplicas: 1
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-9gq4w-r6c3v:\n  * InfrastructureReady: 0 of 2 completed"
- at: 14m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkersAvailable=True Available, Available=True Available]}
  - MachineDeployment prod-workers:
      status: {readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.availableReplicas: 2
      v1beta2.conditions: [Available=True Available]
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - use: machine-gets-node
    name: prod-workers-9gq4w-r6c3v
    instance: 3
    with: {generation: 2, spec.providerID: "aws:///eu-west-1a/i-0c0ffee03", status.infrastructureReady: true}
- at: 60m
  patch:
  - {use: cluster-sees-machine-deleting, machine: prod-workers-7xk2p-b8wzn, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, machine: prod-workers-7xk2p-b8wzn, stage: WaitingForInfrastructureDeletion}
  - {use: set-sees-machine-drained, machine: prod-workers-7xk2p-b8wzn, from: 2, to: 1}
  - {use: drain-ends, name: prod-workers-7xk2p-b8wzn}
- at: 62m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=True Ready
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 1 not up-to-date replicas"
  - use: deployment-starts-rollout
    version: v1.31.9
    with: {status: {readyReplicas: 2, availableReplicas: 2}, v1beta2.conditions: [MachinesReady=True Ready, ScalingDown=False NotScalingDown]}
  - {use: set-is-ready, with: {v1beta2.upToDateReplicas: 0, v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  delete: [Machine prod-workers-7xk2p-b8wzn]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn}, fires: [40m, 50m], resolves: [60m, 70m]}
