story: >-
  The exporter may not read AWSMachines, and one of them cannot launch. The Machine's mirror is the nearest thing that
  can be seen, so the Machine gets ProvisioningFailed.
crds: 2025
until: 70m
forbidden: [AWSMachine]
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: machine-without-instance
    with:
      v1beta1.conditions:
      - Ready=False Error InstanceProvisionFailed: 1 of 2 completed
      - InfrastructureReady=False Error InstanceProvisionFailed: 0 of 2 completed
      v1beta2.conditions:
      - InfrastructureReady=False InstanceProvisionFailed: 0 of 2 completed
  - use: aws-machine-without-instance
    with:
      status.conditions:
      - Ready=False Error InstanceProvisionFailed: 0 of 2 completed
      - InstanceReady=False Error InstanceProvisionFailed: "failed to run instance: VcpuLimitExceeded"
  patch:
  - use: cluster-sees-workers-missing
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-r6c3v:\n  * InfrastructureReady: 0 of 2 completed"
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with:
      generation: 2
      spec.replicas: 2
      status: {replicas: 2, updatedReplicas: 2}
      v1beta1.conditions:
      - MachineSetReady=False Error InstanceProvisionFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      v1beta2.upToDateReplicas: 2
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 2
      status.replicas: 2
      v1beta1.conditions:
      - Ready=False Error InstanceProvisionFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      - MachinesReady=False Error InstanceProvisionFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      v1beta2.upToDateReplicas: 2
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
- at: 45m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: machine-gets-instance
  - use: aws-machine-runs
- at: 47m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - use: machine-gets-node
expect:
- {alert: ProvisioningFailed, labels: {kind: Machine, name: prod-workers-7xk2p-r6c3v},
   fires: [15m, 25m], resolves: [45m, 55m], mentions: InstanceProvisionFailed}
- {alert: ConditionExporterWatchFailing, labels: {}, fires: [10m, 20m]}
