story: >-
  Workers were deferred on purpose for two days, so TopologyReconciled has been False that long. The deferral is lifted
  at minute 10, a BeforeWorkersUpgrade hook takes 25 minutes, and the workers roll. The exporter restarts during the
  hook. Nothing stood still for an hour against its owner's will.
crds: 2026
until: 90m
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
- at: 10m
  patch:
  - Cluster prod:
      generation: 2
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.33.4\n  * Following hooks are blocking upgrade:
            BeforeWorkersUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.33.4\n  * Following hooks are blocking upgrade: BeforeWorkersUpgrade"}
- {at: 18m, restart: true}
- at: 35m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers upgrading to version
            v1.33.4"
      v1beta2.conditions:
      - TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.33.4\n  * MachineDeployment prod-workers upgrading to version v1.33.4"
  - {use: deployment-starts-rollout, version: v1.33.4}
  apply: [{use: new-set}, {use: machine-without-node, set: 9gq4w, version: v1.33.4}]
- at: 40m
  patch:
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - {use: set-scales-down}
  - {use: drain-starts}
- at: 47m
  delete: [Machine prod-workers-7xk2p-4hq9d]
  patch:
  - {use: set-is-empty}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {Cluster prod: {v1beta1.conditions: [TopologyReconciled=True], v1beta2.conditions: [TopologyReconciled=True ReconcileSucceeded]}}
expect: []
