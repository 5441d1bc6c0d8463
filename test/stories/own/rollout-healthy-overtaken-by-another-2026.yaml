story: >-
  A second template is applied just as a rollout finishes, so RollingOut keeps one timestamp for 100 minutes and the
  count of updated Machines falls back to zero. Each step is progress, and nothing fires.
crds: 2026
until: 125m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: new-set
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-9gq4w-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - {use: machine-without-node, set: 9gq4w, version: v1.33.9}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: *readyUnknown
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 1 not up-to-date replicas"
  - use: deployment-starts-rollout
    version: v1.33.9
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - MachineSet prod-workers-7xk2p: {status.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.33.9 required"
- at: 30m
  patch:
  - use: cluster-sees-machine-deleting
  - {use: deployment-sees-machine-deleting, with: {v1beta1.readyReplicas: 2}}
  - use: set-scales-down
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
- at: 55m
  apply:
  - use: new-set
    set: 2bw7s
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: &readyUnknown2 "* Machine prod-workers-2bw7s-w9b2l:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee03 to exist"
  - {use: machine-without-node, set: 2bw7s, id: w9b2l, version: v1.33.11, instance: 3}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - MachineDeployment prod-workers:
      generation: 3
      spec.template.spec.version: v1.33.11
      v1beta1.readyReplicas: 1
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - MachineSet prod-workers-9gq4w: {status.upToDateReplicas: 0}
  - Machine prod-workers-9gq4w-r6c3v:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.9, v1.33.11 required"
  delete: [MachineSet prod-workers-7xk2p, Machine prod-workers-7xk2p-4hq9d]
- at: 80m
  patch:
  - {use: cluster-sees-machine-deleting, machine: prod-workers-9gq4w-r6c3v}
  - {use: deployment-sees-machine-deleting, machine: prod-workers-9gq4w-r6c3v, with: {v1beta1.readyReplicas: 2}}
  - {use: set-scales-down, name: prod-workers-9gq4w, machine: prod-workers-9gq4w-r6c3v}
  - {use: drain-starts, name: prod-workers-9gq4w-r6c3v}
  - {use: set-is-ready, name: prod-workers-2bw7s}
  - {use: machine-gets-node, name: prod-workers-2bw7s-w9b2l, instance: 3}
- at: 105m
  patch:
  - {use: cluster-sees-workers-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut, ScalingDown=False NotScalingDown]}}
  delete: [MachineSet prod-workers-9gq4w, Machine prod-workers-9gq4w-r6c3v]
expect: []
