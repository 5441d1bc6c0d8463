story: >-
  A rollout's first instance starts, but its Node does not join, and there is no MachineHealthCheck. ProvisioningStuck
  on the Machine after half an hour, which also hides the stalled rollout.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: new-set
    with:
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      - MachinesReady=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: &notReady "* Machine prod-workers-9gq4w-r6c3v:\n  * InfrastructureReady: 0 of 2 completed"
  - {use: machine-without-instance, set: 9gq4w, version: v1.33.9}
  - {use: aws-machine-without-instance, name: prod-workers-9gq4w-r6c3v}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: *notReady
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 1 not up-to-date replicas"
  - use: deployment-starts-rollout
    version: v1.33.9
    with:
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - MachineSet prod-workers-7xk2p: {status.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.33.9 required"
- at: 6m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-9gq4w-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-9gq4w:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - {use: machine-gets-instance, name: prod-workers-9gq4w-r6c3v}
  - {use: aws-machine-runs, name: prod-workers-9gq4w-r6c3v}
- {at: 50m, restart: true}
- at: 80m
  patch:
  - use: cluster-sees-machine-deleting
  - {use: deployment-sees-machine-deleting, with: {v1beta1.readyReplicas: 2}}
  - use: set-scales-down
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
- at: 82m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 84m
  patch:
  - {use: cluster-sees-workers-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut, ScalingDown=False NotScalingDown]}}
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-workers-9gq4w-r6c3v}, fires: [35m, 45m], resolves: [80m, 90m]}
