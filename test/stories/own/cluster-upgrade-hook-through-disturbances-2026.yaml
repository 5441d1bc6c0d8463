story: >-
  A BeforeClusterUpgrade hook blocks for ever. The topology controller errors for a minute every 20 minutes, the Cluster
  is paused briefly, and the exporter restarts. One unbroken RolloutStuck.
crds: 2026
until: 160m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - Cluster prod: {v1beta2.conditions: [TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are
      blocking upgrade: BeforeClusterUpgrade: wait"]}
- at: 20m
  every: 20m
  through: 140m
  patch:
  - Cluster prod: {v1beta2.conditions: [TopologyReconciled=False ReconcileFailed: "failed to call extension handlers for hook
      BeforeClusterUpgrade: context deadline exceeded"]}
- at: 21m
  every: 20m
  through: 141m
  patch:
  - Cluster prod: {v1beta2.conditions: [TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are
      blocking upgrade: BeforeClusterUpgrade: wait"]}
- at: 30m
  every: 40m
  through: 150m
  patch:
  - use: cluster-pauses
- at: 32m
  every: 40m
  through: 152m
  patch:
  - use: cluster-resumes
- {at: 90m, restart: true}
expect:
- {alert: RolloutStuck, labels: {kind: Cluster, name: prod}, fires: [65m, 80m]}
