story: >-
  The config file leaves AWSMachines out. A stopped instance then shows only on the Machine, which gets the alert.
crds: 2026
until: 65m
config: {watch: {remove: [infrastructure.cluster.x-k8s.io/AWSMachine]}}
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
  - use: deployment-lacks-machines
    available: 0
    replicas: 1
    with:
      v1beta1.conditions:
      - MachineSetReady=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta1.conditions:
      - Ready=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Error InstanceStopped @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Error InstanceStopped: 1 of 2 completed
      - InfrastructureReady=False Error InstanceStopped: 1 of 2 completed
      - NodeHealthy=Unknown NodeConditionsFailed: Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown. Node condition PIDPressure
            is Unknown. Node condition Ready is Unknown.
      v1beta2.conditions:
      - InfrastructureReady=False InstanceStopped: 1 of 2 completed
      - NodeHealthy=Unknown NodeHealthyUnknown: "* Node.AllConditions: Kubelet stopped posting node status."
      - Ready=False NotReady: "* InfrastructureReady: 1 of 2 completed"
      - Available=False NotReady
      - NodeReady=Unknown NodeReadyUnknown: "* Node.Ready: Kubelet stopped posting node status."
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.ready: false
      status.conditions:
      - Ready=False Error InstanceStopped: 1 of 2 completed
      - InstanceReady=False Error InstanceStopped
- at: 45m
  patch:
  - use: cluster-sees-workers-ready
  - use: deployment-is-ready
  - use: set-is-ready
  - {use: machine-gets-node, name: prod-workers-7xk2p-4hq9d, instance: 1, with: {v1beta2.conditions: [NodeReady=True NodeReady]}}
  - {use: aws-machine-runs, name: prod-workers-7xk2p-4hq9d, instance: 1, with: {metadata.generation: 1}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], resolves: [45m, 55m]}
