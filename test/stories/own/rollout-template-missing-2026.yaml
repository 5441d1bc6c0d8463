story: >-
  A MachineDeployment is pointed at a template that does not exist, so the new MachineSet creates nothing. No Machine is
  at fault. RolloutStuck carries the MachineSet's explanation, and a restart does not postpone it.
crds: 2026
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: new-set
    replicas: 0
    with:
      spec.replicas: 1
      v1beta1.conditions:
      - Ready=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
      v1beta2.conditions:
      - ScalingUp=True ScalingUp: "Scaling up from 0 to 1 replicas is blocked because:\n* AWSMachineTemplate does not exist"
      - MachinesReady=True NoReplicas
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 1 not up-to-date replicas"
  - use: deployment-starts-rollout
    version: v1.33.9
    replicas: 1
    with:
      status.upToDateReplicas: 0
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
  - MachineSet prod-workers-7xk2p: {status.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.33.9 required"
- {at: 40m, restart: true}
- {at: 75m, restart: true}
- at: 85m
  apply:
  - {use: machine-without-node, set: 9gq4w, version: v1.33.9}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-9gq4w-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - MachineDeployment prod-workers:
      status: {replicas: 2, upToDateReplicas: 1}
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - MachineSet prod-workers-9gq4w:
      status: {replicas: 1, upToDateReplicas: 1}
      v1beta2.conditions:
      - ScalingUp=False NotScalingUp
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
- at: 88m
  patch:
  - use: cluster-sees-machine-deleting
  - {use: deployment-sees-machine-deleting, with: {v1beta1.readyReplicas: 2, v1beta1.conditions: [MachineSetReady=True]}}
  - use: set-scales-down
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
- at: 89m
  patch:
  - {use: cluster-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - {use: deployment-sees-machine-deleting, stage: WaitingForInfrastructureDeletion}
  - use: set-sees-machine-drained
  - use: drain-ends
- at: 91m
  patch:
  - {use: cluster-sees-workers-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut, ScalingDown=False NotScalingDown]}}
  - use: set-is-empty
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect:
- {alert: RolloutStuck, labels: {kind: MachineDeployment, name: prod-workers},
   fires: [65m, 75m], resolves: [85m, 98m], mentions: "AWSMachineTemplate does not exist"}
