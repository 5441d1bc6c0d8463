story: >-
  A BeforeClusterUpgrade hook blocks for ever. A backup pauses the Cluster for 20 seconds every 50 minutes, and each
  time the topology controller rewrites TopologyReconciled to Paused and back. The exporter restarts once the warning
  fires. One unbroken RolloutStuck.
crds: 2026
until: 170m
steps:
- {at: 0m, apply: [{use: cluster-without-workers, with: {spec.topology: {classRef: {name: standard}, version: v1.33.0}}}, {use: eks-control-plane}]}
- at: 5m
  patch:
  - Cluster prod:
      generation: 2
      spec.topology.version: v1.34.0
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade:
            BeforeClusterUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade"}
- at: 40m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 3}}
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Info Paused @now: Cluster spec.paused is set to true}]
      v1beta2.conditions: [{TopologyReconciled=False Paused: Cluster spec.paused is set to true}]
- at: 40m20s
  patch:
  - {use: cluster-resumes, with: {generation: 4}}
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade:
            BeforeClusterUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade"}
- at: 90m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 5}}
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Info Paused @now: Cluster spec.paused is set to true}]
      v1beta2.conditions: [{TopologyReconciled=False Paused: Cluster spec.paused is set to true}]
- at: 90m20s
  patch:
  - {use: cluster-resumes, with: {generation: 6}}
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade:
            BeforeClusterUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade"}
- at: 140m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 7}}
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Info Paused @now: Cluster spec.paused is set to true}]
      v1beta2.conditions: [{TopologyReconciled=False Paused: Cluster spec.paused is set to true}]
- at: 140m20s
  patch:
  - {use: cluster-resumes, with: {generation: 8}}
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade:
            BeforeClusterUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade"}
- {at: 100m, restart: true}
expect:
- {alert: RolloutStuck, labels: {kind: Cluster}, fires: [65m, 78m], mentions: BeforeClusterUpgrade}
