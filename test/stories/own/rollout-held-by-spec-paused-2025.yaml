story: >-
  A new version is staged behind a MachineDeployment's spec.paused for 90 minutes. That holds the rollout, but not the
  alert on a Node that dies meanwhile. When it is released, the rollout is not at once overdue.
crds: 2025
until: 125m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 1 not up-to-date replicas"
  - use: deployment-starts-rollout
    version: v1.31.9
    replicas: 1
    with:
      spec.paused: true
      status.updatedReplicas: 0
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForMachineSet: MachineSet not found
      v1beta2.upToDateReplicas: 0
  - MachineSet prod-workers-7xk2p: {v1beta2.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.31.9 required"
- at: 10m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet
            stopped posting node status."
  - use: deployment-lacks-machines
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: set-is-ready
    replicas: 0
    with:
      status.replicas: 1
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: node-stops-reporting
- at: 40m
  patch:
  - use: cluster-sees-workers-ready
  - MachineDeployment prod-workers:
      status: {readyReplicas: 1, availableReplicas: 1}
      v1beta1.conditions: [Ready=True, Available=True]
      v1beta2.availableReplicas: 1
      v1beta2.conditions: [Available=True Available, MachinesReady=True Ready]
  - {use: set-is-ready, with: {v1beta2.upToDateReplicas: 0}}
  - use: node-recovers
- at: 95m
  apply:
  - use: new-set
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: &readyUnknown2 "* Machine prod-workers-9gq4w-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - {use: machine-without-node, set: 9gq4w, version: v1.31.9}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - use: deployment-is-ready
    with:
      generation: 3
      spec.paused: null
      status.replicas: 2
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
- at: 100m
  patch:
  - use: cluster-sees-machine-deleting
  - {use: deployment-sees-machine-deleting, with: {status: {readyReplicas: 2, availableReplicas: 2}}}
  - use: set-scales-down
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
- at: 103m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 105m
  patch:
  - {use: cluster-sees-workers-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut, ScalingDown=False NotScalingDown]}}
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - Resized=True
      v1beta2.conditions: [MachinesReady=True NoReplicas, ScalingDown=False NotScalingDown]
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [25m, 35m], resolves: [40m, 50m]}
