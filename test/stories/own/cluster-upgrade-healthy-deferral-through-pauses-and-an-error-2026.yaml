story: >-
  Workers have been deferred on purpose for two days. A backup pauses the Cluster briefly, the topology controller
  errors for a minute, and the exporter restarts during that error. TopologyReconciled keeps its old timestamp
  throughout, and nothing fires.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: cluster, with: {spec.topology: {classRef: {name: standard}, version: v1.33.4}}}
  - {use: eks-control-plane}
  - {use: deployment, minor: '1.32'}
  - {use: set}
  - {use: machine, minor: '1.32'}
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info MachineDeploymentsUpgradeDeferred @-48h: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers
            upgrade to version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
      v1beta2.conditions:
      - TopologyReconciled=False MachineDeploymentsUpgradeDeferred @-48h: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers upgrade
            to version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
- at: 20m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 2}}
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Info Paused @now: Cluster spec.paused is set to true}]
      v1beta2.conditions: [{TopologyReconciled=False Paused: Cluster spec.paused is set to true}]
- at: 21m
  patch:
  - {use: cluster-resumes, with: {generation: 3}}
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info MachineDeploymentsUpgradeDeferred @now: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers
            upgrade to version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
      v1beta2.conditions:
      - TopologyReconciled=False MachineDeploymentsUpgradeDeferred: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers upgrade to
            version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
- at: 50m
  patch:
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Error TopologyReconcileFailed @now: 'error reading current state: context deadline exceeded'}]
      v1beta2.conditions: [{TopologyReconciled=False ReconcileFailed: 'error reading current state: context deadline exceeded'}]
- {at: 50m, restart: true}
- at: 52m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info MachineDeploymentsUpgradeDeferred @now: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers
            upgrade to version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
      v1beta2.conditions:
      - TopologyReconciled=False MachineDeploymentsUpgradeDeferred: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers upgrade to
            version v1.33.4 deferred using defer-upgrade or hold-upgrade-sequence annotations"
expect: []
