story: >-
  One Machine has carried the paused annotation for almost a day, and was deleted meanwhile, which cannot proceed. The
  pause is the cause: PausedTooLong on the Machine, and no DeletionStuck.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: deployment
    replicas: 2
    with:
      spec.replicas: 1
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingDown @-5h: Scaling down MachineSet to 1 replicas (actual 2)
      v1beta2.conditions:
      - ScalingDown=True ScalingDown @-5h: Scaling down from 2 to 1 replicas
  - use: set
    replicas: 2
    with:
      spec.replicas: 1
      v1beta1.conditions:
      - Ready=False Warning ScalingDown @-5h: Scaling down MachineSet to 1 replicas (actual 2)
      - Resized=False Warning ScalingDown @-5h: Scaling down MachineSet to 1 replicas (actual 2)
      v1beta2.conditions:
      - ScalingDown=True ScalingDown @-5h: Scaling down from 2 to 1 replicas
  - use: machine
    with:
      metadata: {generation: 2, annotations: {cluster.x-k8s.io/paused: ""}, deletionTimestamp: "@-5h"}
      v1beta2.conditions:
      - Paused=True Paused @-1420m: Machine has the cluster.x-k8s.io/paused annotation
  - {use: machine, born: "@-5h", id: r6c3v, instance: 2}
expect:
- {alert: PausedTooLong, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m]}
tolerate:
- {alert: RolloutStuck, labels: {kind: MachineDeployment, name: prod-workers}}
