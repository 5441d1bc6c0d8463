story: >-
  Two Machines are replaced in Cluster API 1.7, where only counts show a rollout. Each replacement takes 25 minutes to
  join and each drain 27. It lasts 108 minutes with steady progress, and leaves an emptied MachineSet that blames a
  Machine for good.
crds: 2024
until: 135m
steps:
- at: 0m
  apply:
  - use: cluster-with-two-workers
- at: 4m
  apply:
  - use: new-set
    with:
      status.replicas: 0
      v1beta1.conditions:
      - {type: MachinesReady, remove: true}
      - Ready=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
  patch:
  - use: deployment-starts-rollout
    version: v1.29.9
    with:
      status.updatedReplicas: 0
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
- at: 5m
  apply:
  - {use: machine-without-node, set: 9gq4w, version: v1.29.9, instance: 3}
  patch:
  - MachineDeployment prod-workers: {status: {replicas: 3, updatedReplicas: 1}}
  - MachineSet prod-workers-9gq4w: {status.replicas: 1, v1beta1.conditions: [MachinesReady=True]}
- at: 30m
  patch:
  - {use: deployment-is-ready, replicas: 3, with: {status.updatedReplicas: 1}}
  - {use: set-scales-down, from: 2, to: 1}
  - use: drain-starts
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v, instance: 3}
- at: 57m
  patch:
  - {use: deployment-is-ready, replicas: 2, with: {status.updatedReplicas: 1}}
  - use: set-is-ready
  delete: [Machine prod-workers-7xk2p-4hq9d]
- at: 59m
  apply:
  - {use: machine-without-node, set: 9gq4w, id: w9b2l, version: v1.29.9, instance: 4}
  patch:
  - {use: deployment-is-ready, replicas: 2, with: {status.replicas: 3}}
  - MachineSet prod-workers-9gq4w: {generation: 2, spec.replicas: 2, status.replicas: 2}
- {at: 75m, restart: true}
- at: 84m
  patch:
  - {use: deployment-is-ready, replicas: 3, with: {status.updatedReplicas: 2}}
  - {use: set-scales-down, machine: prod-workers-7xk2p-b8wzn, generation: 3}
  - {use: drain-starts, name: prod-workers-7xk2p-b8wzn}
  - {use: set-is-ready, name: prod-workers-9gq4w, replicas: 2}
  - {use: machine-gets-node, name: prod-workers-9gq4w-w9b2l, instance: 4}
- at: 111m
  patch:
  - {use: deployment-is-ready, replicas: 2}
  - MachineSet prod-workers-7xk2p:
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Info Draining @ Machine/prod-workers-7xk2p-b8wzn @now: 0 of 1 completed
      - Resized=True
  delete: [Machine prod-workers-7xk2p-b8wzn]
expect: []
