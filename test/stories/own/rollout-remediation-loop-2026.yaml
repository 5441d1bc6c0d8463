story: >-
  A rollout's Nodes never join, and a MachineHealthCheck replaces each new Machine after 20 minutes. None lives long
  enough for an alert, and none of it is progress, also to an exporter that has just restarted.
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
- at: 25m
  apply:
  - {use: machine-without-node, set: 9gq4w, id: w9b2l, version: v1.33.9, instance: 3}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown2 "* Machine prod-workers-9gq4w-w9b2l:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee03 to exist"
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - MachineSet prod-workers-9gq4w:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
  delete: [Machine prod-workers-9gq4w-r6c3v]
- at: 45m
  apply:
  - {use: machine-without-node, set: 9gq4w, id: z4m8j, version: v1.33.9, instance: 4}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown3 "* Machine prod-workers-9gq4w-z4m8j:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee04 to exist"
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown3
  - MachineSet prod-workers-9gq4w:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown3
  delete: [Machine prod-workers-9gq4w-w9b2l]
- {at: 50m, restart: true}
- at: 65m
  apply:
  - {use: machine-without-node, set: 9gq4w, id: k2m7x, version: v1.33.9, instance: 5}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown4 "* Machine prod-workers-9gq4w-k2m7x:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee05 to exist"
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown4
  - MachineSet prod-workers-9gq4w:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown4
  delete: [Machine prod-workers-9gq4w-z4m8j]
- {at: 78m, restart: true}
- at: 85m
  apply:
  - {use: machine-without-node, set: 9gq4w, id: p5n9d, version: v1.33.9, instance: 6}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown5 "* Machine prod-workers-9gq4w-p5n9d:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee06 to exist"
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown5
  - MachineSet prod-workers-9gq4w:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown5
  delete: [Machine prod-workers-9gq4w-k2m7x]
expect:
- {alert: RolloutStuck, labels: {kind: MachineDeployment, name: prod-workers}, fires: [65m, 75m]}
