story: >-
  A Cluster's topology upgrade runs for 25 minutes, and the workers' part is then deferred on purpose.
  TopologyReconciled is False throughout, and nothing fires.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading: Cluster is upgrading to v1.34.2
      v1beta2.conditions:
      - TopologyReconciled=False ClusterUpgrading: Cluster is upgrading to v1.34.2
- at: 30m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info MachineDeploymentsUpgradeDeferred @now: &machineDeploymentsUpgradeDeferred MachineDeployment prod-workers upgrade to
            version v1.34.2 deferred using defer-upgrade annotation
      v1beta2.conditions:
      - TopologyReconciled=False MachineDeploymentsUpgradeDeferred: *machineDeploymentsUpgradeDeferred
expect: []
