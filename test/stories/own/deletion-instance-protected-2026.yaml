story: >-
  An instance has termination protection, so its AWSMachine cannot be deleted. One DeletionStuck on the AWSMachine with
  the AWS error; the Machine waits for it, and the scale-down for the Machine.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
  - use: aws-machine
- at: 5m
  patch:
  - use: cluster-sees-machine-deleting
  - use: deployment-scales-down
  - use: set-scales-down
  - use: drain-starts
- at: 6m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - MachinesReady=False Warning DeletingFailed @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage:
            WaitingForInfrastructureDeletion"
  - use: drain-ends
    with:
      v1beta1.conditions:
      - Ready=False Warning DeletingFailed: &deletingFailed "failed to terminate instance: operation error EC2: TerminateInstances, https response error
            StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d6, api error OperationNotPermitted: The instance may not be terminated. Modify its
            disableApiTermination attribute"
      - InfrastructureReady=False Warning DeletingFailed: *deletingFailed
      v1beta2.conditions:
      - InfrastructureReady=False DeletingFailed: *deletingFailed
  - AWSMachine prod-workers-7xk2p-4hq9d:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions:
      - Ready=False Warning DeletingFailed: *deletingFailed
      - InstanceReady=False Warning DeletingFailed: *deletingFailed
- at: 7m
  every: 1m
  through: 89m
  patch:
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.conditions:
      - InstanceReady=False Warning DeletingFailed @now: "failed to terminate instance: operation error EC2: TerminateInstances, https response error
            StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, api error OperationNotPermitted: The instance may not be terminated.
            Modify its disableApiTermination attribute"
- at: 90m
  patch:
  - Cluster prod: {v1beta2.conditions: [WorkerMachinesReady=True NoReplicas]}
  - use: deployment-is-empty
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d, AWSMachine prod-workers-7xk2p-4hq9d]
expect:
- {alert: DeletionStuck, labels: {kind: AWSMachine, name: prod-workers-7xk2p-4hq9d},
   fires: [66m, 76m], resolves: [90m, 100m], mentions: disableApiTermination}
