story: >-
  A rollout's first instance starts, but its Node does not join, and there is no MachineHealthCheck. ProvisioningStuck
  on the Machine after half an hour, which also hides the stalled rollout.
crds: 2024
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
  - {use: machine-without-instance, set: 9gq4w, version: v1.29.9, with: {status.infrastructureReady: false}}
  - {use: aws-machine-without-instance, name: prod-workers-9gq4w-r6c3v}
  patch:
  - use: deployment-starts-rollout
    version: v1.29.9
    with:
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-9gq4w-r6c3v: 0 of 1 completed
- at: 6m
  patch:
  - MachineDeployment prod-workers: {v1beta1.conditions: [MachineSetReady=True]}
  - MachineSet prod-workers-9gq4w: {v1beta1.conditions: [Ready=True, MachinesReady=True]}
  - {use: machine-gets-instance, name: prod-workers-9gq4w-r6c3v}
  - {use: aws-machine-runs, name: prod-workers-9gq4w-r6c3v}
- {at: 50m, restart: true}
- at: 80m
  patch:
  - {use: deployment-is-ready, replicas: 2, with: {status.updatedReplicas: 1}}
  - use: set-scales-down
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
- at: 82m
  patch:
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 84m
  patch:
  - use: deployment-is-ready
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Info Deleting @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - Resized=True
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-workers-9gq4w-r6c3v}, fires: [35m, 45m], resolves: [80m, 90m]}
