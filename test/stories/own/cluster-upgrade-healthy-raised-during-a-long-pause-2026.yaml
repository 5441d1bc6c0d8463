story: >-
  A Cluster has been paused for three hours of maintenance, so TopologyReconciled is False with the reason Paused. Its
  version is raised and it is resumed at minute 10. A hook takes a quarter of an hour, and the control plane twelve
  minutes. Nothing fires.
crds: 2026
until: 70m
steps:
- at: 0m
  apply: [{use: cluster-without-workers, with: {spec.topology: {classRef: {name: standard}, version: v1.33.0}}}, {use: eks-control-plane}]
  patch:
  - {Cluster prod: {metadata.generation: 2, spec.paused: true, v1beta2.conditions: [Paused=True Paused @-3h]}}
  - Cluster prod:
      v1beta1.conditions: [{TopologyReconciled=False Info Paused @-3h: Cluster spec.paused is set to true}]
      v1beta2.conditions: [{TopologyReconciled=False Paused @-3h: Cluster spec.paused is set to true}]
- at: 10m
  patch:
  - {use: cluster-resumes, with: {generation: 3, spec.topology.version: v1.34.0}}
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade:
            BeforeClusterUpgrade"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade"}
- at: 25m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Info ClusterUpgrading @now: "Cluster is upgrading to v1.34.0\n  * AWSManagedControlPlane upgrading to version
            v1.34.0"
      v1beta2.conditions:
      - {TopologyReconciled=False ClusterUpgrading: "Cluster is upgrading to v1.34.0\n  * AWSManagedControlPlane upgrading to version v1.34.0"}
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}}
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
- at: 37m
  patch:
  - {AWSManagedControlPlane prod-cp: {in 2025 2026: {status.version: '1.34'}, status.conditions: [EKSControlPlaneUpdating=False Info updated]}}
  - {Cluster prod: {v1beta1.conditions: [TopologyReconciled=True], v1beta2.conditions: [TopologyReconciled=True ReconcileSucceeded]}}
expect: []
