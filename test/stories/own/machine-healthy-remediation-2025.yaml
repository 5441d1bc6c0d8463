story: >-
  A Node dies, a MachineHealthCheck marks the Machine after five minutes, and it is drained and replaced.
  HealthCheckSucceeded stays False while it is deleted. That is self-healing at work, and nothing fires.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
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
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta2.availableReplicas: 0
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: node-stops-reporting
- at: 10m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-sees-machine-deleting
    with:
      v1beta1.conditions:
      - MachineSetReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - Remediating=True Remediating: "* Machine prod-workers-7xk2p-4hq9d: Machine is deleting"
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
  - use: drain-starts
    with:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode: Condition Ready on node is reporting status Unknown for more than 5m0s
      - HealthCheckSucceeded=False Warning UnhealthyNode: Condition Ready on node is reporting status Unknown for more than 5m0s
      - OwnerRemediated=False Warning WaitingForRemediation
      v1beta2.conditions:
      - HealthCheckSucceeded=False UnhealthyNode: Condition Ready on node is reporting status Unknown for more than 5m0s
      - OwnerRemediated=False MachineDeleting: Machine is deleting
- at: 11m
  apply:
  - use: machine-without-instance
  patch:
  - use: deployment-scales-down
    from: 2
    to: 1
    generation: 1
    with: {status: {replicas: 2, updatedReplicas: 2}, v1beta2: {availableReplicas: 0, upToDateReplicas: 2}}
  - use: set-scales-down
    from: 2
    to: 1
    generation: 1
    with:
      status.replicas: 2
      v1beta1.conditions:
      - MachinesReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
      v1beta2: {availableReplicas: 0, upToDateReplicas: 2}
- at: 15m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkersAvailable=True Available, Available=True Available]}
  - MachineDeployment prod-workers:
      status: {readyReplicas: 1, availableReplicas: 1}
      v1beta1.conditions: [Ready=True, Available=True]
      v1beta2.availableReplicas: 1
      v1beta2.conditions: [Available=True Available]
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 1, availableReplicas: 1}
      v1beta1.conditions:
      - MachinesReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d @now: 1 of 2 completed
      v1beta2.availableReplicas: 1
  - {use: machine-gets-node, with: {generation: 2, spec.providerID: "aws:///eu-west-1a/i-0c0ffee02", status.infrastructureReady: true}}
- at: 30m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - MachineSet prod-workers-7xk2p:
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage:
            WaitingForInfrastructureDeletion"
  - use: drain-ends
    with:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode @10m: Condition Ready on node is reporting status Unknown for more than 5m0s
- at: 32m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, with: {v1beta2.conditions: [Remediating=False NotRemediating, ScalingDown=False NotScalingDown]}}
  - {use: set-is-ready, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect: []
