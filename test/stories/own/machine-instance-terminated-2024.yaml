story: >-
  An instance is terminated behind CAPA's back. The AWSMachine gets a terminal failureMessage, which the Machine copies,
  and the Node is deleted. One alert, on the AWSMachine, until the Machine is replaced.
crds: 2024
until: 75m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
  - use: aws-machine
- at: 5m
  patch:
  - use: deployment-lacks-machines
    available: 0
    replicas: 1
    with:
      v1beta1.conditions:
      - MachineSetReady=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Error InstanceTerminated @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - Machine prod-workers-7xk2p-4hq9d:
      status.infrastructureReady: false
      status.failureReason: UpdateError
      status.failureMessage: 'Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine with
          name "prod-workers-7xk2p-4hq9d": EC2 instance state "terminated" is unexpected'
      v1beta1.conditions:
      - Ready=False Error InstanceTerminated: 1 of 2 completed
      - InfrastructureReady=False Error InstanceTerminated: 1 of 2 completed
      - NodeHealthy=False Error NodeNotFound
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status: {ready: false, failureReason: UpdateError, failureMessage: EC2 instance state "terminated" is unexpected}
      status.conditions:
      - Ready=False Error InstanceTerminated: 1 of 2 completed
      - InstanceReady=False Error InstanceTerminated
- at: 50m
  apply:
  - {use: machine-without-instance, with: {status.infrastructureReady: false}}
  - use: aws-machine-without-instance
  patch:
  - {use: deployment-scales-down, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, updatedReplicas: 2}}}
  - use: set-scales-down
    from: 2
    to: 1
    generation: 1
    with:
      status.replicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
  - Machine prod-workers-7xk2p-4hq9d:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions:
      - Ready=False Info Deleting @now
      - InfrastructureReady=False Info Deleting @now
      - NodeHealthy=False Info Deleting @now
      - PreTerminateDeleteHookSucceeded=True
  - AWSMachine prod-workers-7xk2p-4hq9d:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions: [Ready=False Info Deleting @now, InstanceReady=False Info Deleting @now]
- at: 51m
  patch:
  - MachineDeployment prod-workers: {status: {replicas: 1, updatedReplicas: 1}}
  - MachineSet prod-workers-7xk2p: {status.replicas: 1, v1beta1.conditions: [MachinesReady=True]}
  - use: machine-gets-instance
  - use: aws-machine-runs
  delete: [Machine prod-workers-7xk2p-4hq9d, AWSMachine prod-workers-7xk2p-4hq9d]
- at: 54m
  patch:
  - use: deployment-is-ready
  - use: set-is-ready
  - use: machine-gets-node
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], resolves: [50m, 61m], mentions: terminated}
