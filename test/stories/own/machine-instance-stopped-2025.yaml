story: >-
  Someone stops an instance. The AWSMachine says so, and the Machine mirrors it and shows a dead Node. One
  ResourceUnhealthy on the AWSMachine, which has been up although its status.ready is false. When it is started the Node
  needs three more minutes, which must not alert on the Machine.
crds: 2025
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
  - use: aws-machine
- at: 5m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-4hq9d:\n  * InfrastructureReady: 1 of 2 completed"
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.availableReplicas: 0
      v1beta2.conditions:
      - Available=False NotAvailable: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      - MachinesReady=False NotReady: *notReady
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.availableReplicas: 0
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Error InstanceStopped: 1 of 2 completed
      - InfrastructureReady=False Error InstanceStopped: 1 of 2 completed
      v1beta2.conditions:
      - InfrastructureReady=False InstanceStopped: 1 of 2 completed
      - Ready=False NotReady: "* InfrastructureReady: 1 of 2 completed"
      - Available=False NotReady
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.ready: false
      status.conditions:
      - Ready=False Error InstanceStopped: 1 of 2 completed
      - InstanceReady=False Error InstanceStopped
- at: 6m
  patch:
  - {use: deployment-lacks-machines, available: 0, replicas: 1}
  - MachineSet prod-workers-7xk2p: {status: {readyReplicas: 0, availableReplicas: 0}}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - NodeHealthy=Unknown NodeConditionsFailed: Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown. Node condition PIDPressure
            is Unknown. Node condition Ready is Unknown.
      v1beta2.conditions:
      - NodeHealthy=Unknown NodeHealthyUnknown: "* Node.AllConditions: Kubelet stopped posting node status."
      - NodeReady=Unknown NodeReadyUnknown: "* Node.Ready: Kubelet stopped posting node status."
- at: 80m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet
            stopped posting node status."
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - {use: node-stops-reporting, with: {v1beta1.conditions: [Ready=True, InfrastructureReady=True], v1beta2.conditions: [InfrastructureReady=True Ready]}}
  - {use: aws-machine-runs, name: prod-workers-7xk2p-4hq9d, instance: 1, with: {metadata.generation: 1}}
- at: 83m
  patch:
  - use: cluster-sees-workers-ready
  - use: deployment-is-ready
  - use: set-is-ready
  - use: node-recovers
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], resolves: [80m, 90m], mentions: InstanceStopped}
