story: >-
  A MachineDeployment with the OnDelete strategy gets a new version. RollingOut stays True until someone deletes the
  Machines, which is what its owner asked for.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster
  - {use: deployment, replicas: 2, with: {spec.rollout.strategy.type: OnDelete}}
  - {use: set, replicas: 2}
  - use: machine
  - {use: machine, id: b8wzn, instance: 2}
- at: 5m
  apply:
  - {use: set, born: "@now", set: 9gq4w, replicas: 0, with: {v1beta2.conditions: [MachinesReady=True NoReplicas]}}
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* MachineDeployment prod-workers: Rolling out 2 not up-to-date replicas"
  - {use: deployment-starts-rollout, version: v1.33.9, outdated: 2, with: {status.upToDateReplicas: 0}}
  - MachineSet prod-workers-7xk2p: {status.upToDateReplicas: 0}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.33.9 required"
  - Machine prod-workers-7xk2p-b8wzn:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.33.9 required"
expect: []
