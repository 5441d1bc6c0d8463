story: >-
  An instance is terminated behind CAPA's back. The AWSMachine gets a terminal failureMessage, which the Machine copies,
  and the Node is deleted. One alert, on the AWSMachine, until the Machine is replaced.
crds: 2026
until: 75m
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
      - MachineSetReady=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta1.conditions:
      - Ready=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.failureReason: UpdateError
      v1beta1.failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine with
          name "prod-workers-7xk2p-4hq9d": EC2 instance state "terminated" is unexpected'
      v1beta1.conditions:
      - Ready=False Error InstanceTerminated: 1 of 2 completed
      - InfrastructureReady=False Error InstanceTerminated: 1 of 2 completed
      - NodeHealthy=False Error NodeNotFound
      v1beta2.conditions:
      - InfrastructureReady=False InstanceTerminated: 1 of 2 completed
      - NodeHealthy=False NodeDeleted: Node ip-10-0-1-1 has been deleted while the Machine still exists
      - Ready=False NotReady: "* InfrastructureReady: 1 of 2 completed"
      - Available=False NotReady
      - NodeReady=False NodeDeleted: Node ip-10-0-1-1 has been deleted while the Machine still exists
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status: {ready: false, failureReason: UpdateError, failureMessage: EC2 instance state "terminated" is unexpected}
      status.conditions:
      - Ready=False Error InstanceTerminated: 1 of 2 completed
      - InstanceReady=False Error InstanceTerminated
- at: 50m
  apply:
  - use: machine-without-instance
  - use: aws-machine-without-instance
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: deployment-sees-machine-deleting
    stage: WaitingForInfrastructureDeletion
    with:
      status: {replicas: 2, upToDateReplicas: 2}
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingDown @now: Scaling down MachineSet to 1 replicas (actual 2)
      v1beta2.conditions:
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - use: set-sees-machine-drained
    from: 2
    with:
      status: {replicas: 2, upToDateReplicas: 2}
      v1beta1.conditions:
      - Ready=False Warning ScalingDown @now: Scaling down MachineSet to 1 replicas (actual 2)
      - Resized=False Warning ScalingDown: Scaling down MachineSet to 1 replicas (actual 2)
      v1beta2.conditions:
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - Machine prod-workers-7xk2p-4hq9d:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions:
      - Ready=False Info Deleting @now
      - InfrastructureReady=False Info Deleting @now
      - NodeHealthy=False Info Deleting @now
      - PreTerminateDeleteHookSucceeded=True
      v1beta2.conditions:
      - InfrastructureReady=False Deleting
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
      - Deleting=True WaitingForInfrastructureDeletion: Waiting for AWSMachine to be deleted
  - AWSMachine prod-workers-7xk2p-4hq9d:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions: [Ready=False Info Deleting @now, InstanceReady=False Info Deleting @now]
- at: 51m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - MachineDeployment prod-workers:
      status: {replicas: 1, upToDateReplicas: 1}
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
      - ScalingDown=False NotScalingDown
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 1, upToDateReplicas: 1}
      v1beta1.conditions: [MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
      - ScalingDown=False NotScalingDown
  - use: machine-gets-instance
  - use: aws-machine-runs
  delete: [Machine prod-workers-7xk2p-4hq9d, AWSMachine prod-workers-7xk2p-4hq9d]
- at: 54m
  patch:
  - use: cluster-sees-workers-ready
  - use: deployment-is-ready
  - use: set-is-ready
  - use: machine-gets-node
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], resolves: [50m, 61m], mentions: terminated}
