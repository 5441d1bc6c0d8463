story: >-
  In Cluster API 1.7 a missing template is only a reconcile error, and no condition marks a rollout. The new
  MachineSet's creation dates it, so a restart neither postpones RolloutStuck nor interrupts it.
crds: 2024
until: 105m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: new-set
    with:
      status.replicas: 0
      v1beta1.conditions:
      - {type: MachinesReady, remove: true}
      - Ready=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
  patch:
  - MachineDeployment prod-workers:
      generation: 2
      spec.template.spec.version: v1.29.9
      status.updatedReplicas: 0
      v1beta1.conditions:
      - MachineSetReady=False Warning ScalingUp: Scaling up MachineSet to 1 replicas (actual 0)
- {at: 40m, restart: true}
- {at: 80m, restart: true}
expect:
- {alert: RolloutStuck, labels: {kind: MachineDeployment, name: prod-workers}, fires: [65m, 75m]}
