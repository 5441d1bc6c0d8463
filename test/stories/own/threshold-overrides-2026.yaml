story: >-
  The config file gives drains 45 minutes, and those of one pool 70. Two pools start a blocked drain at the same minute,
  and each alerts at its own time.
crds: 2026
until: 105m
config:
  thresholds: {NodeDrainStuck: 45m}
  overrides:
  - match: {kind: Machine, namespace: fleet, cluster_name: prod, pool: prod-db}
    thresholds: {NodeDrainStuck: 70m}
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
  - {use: deployment, name: prod-db}
  - {use: set, deployment: prod-db}
  - {use: machine, deployment: prod-db, instance: 2}
- at: 5m
  apply:
  - {use: machine, born: "@now", id: r6c3v, instance: 3}
  - {use: machine, born: "@now", deployment: prod-db, id: r6c3v, instance: 4}
  patch:
  - use: cluster-sees-machine-deleting
  - {use: deployment-scales-down, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, upToDateReplicas: 2}, v1beta1.readyReplicas: 2}}
  - {use: set-scales-down, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, upToDateReplicas: 2}, v1beta1.readyReplicas: 2}}
  - use: blocked-drain-starts
  - {use: deployment-scales-down, name: prod-db, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, upToDateReplicas: 2}, v1beta1.readyReplicas: 2}}
  - {use: set-scales-down, name: prod-db-7xk2p, from: 2, to: 1, generation: 1, with: {status: {replicas: 2, upToDateReplicas: 2}, v1beta1.readyReplicas: 2}}
  - {use: blocked-drain-starts, name: prod-db-7xk2p-4hq9d}
- at: 90m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  - {use: set-is-ready, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  - {use: deployment-is-ready, name: prod-db, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  - {use: set-is-ready, name: prod-db-7xk2p, with: {v1beta2.conditions: [ScalingDown=False NotScalingDown]}}
  delete: [Machine prod-workers-7xk2p-4hq9d, Machine prod-db-7xk2p-4hq9d]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [50m, 60m], resolves: [90m, 100m]}
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-db-7xk2p-4hq9d}, fires: [75m, 85m], resolves: [90m, 100m]}
tolerate:
- {alert: RolloutStuck, labels: {kind: MachineDeployment, name: prod-db}}
