# --at 2026-09-01T12:00:00Z
# due: none
# Talos 0.5. The first Machine of a new cluster has booted for 14 minutes.
apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: c
    namespace: fleet
    creationTimestamp: "2026-09-01T11:45:00Z"
  status:
    infrastructureReady: true
    conditions:
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: ControlPlaneInitialized, status: 'False', severity: Info, reason: WaitingForControlPlaneProviderInitialized, lastTransitionTime: "2026-09-01T11:45:00Z"}
    - {type: ControlPlaneReady, status: 'False', severity: Info, reason: WaitingForTalosBoot, lastTransitionTime: "2026-09-01T11:46:00Z"}
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha3
  kind: TalosControlPlane
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-09-01T11:45:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {replicas: 1, version: v1.32.3}
  status:
    ready: false
    replicas: 1
    conditions:
    - {type: Ready, status: 'False', severity: Info, reason: WaitingForTalosBoot, lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: Available, status: 'False', severity: Info, reason: WaitingForTalosBoot, lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: MachinesBootstrapped, status: 'False', severity: Info, reason: WaitingForTalosBoot, lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: EtcdClusterHealthyCondition, status: 'False', severity: Warning, reason: EtcdClusterUnhealthy, lastTransitionTime: "2026-09-01T11:46:00Z",
      message: 'connection refused'}
    - {type: ControlPlaneComponentsHealthy, status: 'False', severity: Warning, reason: ControlPlaneComponentsInspectionFailed, lastTransitionTime: "2026-09-01T11:46:00Z",
      message: 'machine "new": connection refused'}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: new
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane, name: cp}]
  status:
    phase: Provisioning
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-09-01T11:47:00Z"}
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-09-01T11:47:00Z"}
    - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: "2026-09-01T11:47:00Z"}
