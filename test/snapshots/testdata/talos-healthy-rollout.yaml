# --at 2026-09-01T12:00:00Z
# due: none
# doubt: no object dates the rollout
# Talos 0.5. The new Machine of an upgrade has booted for 20 minutes. Both health checks fail until it joins.
apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: c
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
  status:
    controlPlaneReady: true
    conditions:
    - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: controlplane.cluster.x-k8s.io/v1alpha3
  kind: TalosControlPlane
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {replicas: 1, version: v1.32.3}
  status:
    ready: true
    initialized: true
    readyReplicas: 1
    version: v1.31.4
    replicas: 2
    conditions:
    - {type: Ready, status: 'False', severity: Warning, reason: ScalingDown, lastTransitionTime: "2026-09-01T11:41:00Z",
      message: 'Scaling down control plane to 1 replicas (actual 2)'}
    - {type: Resized, status: 'False', severity: Warning, reason: ScalingDown, lastTransitionTime: "2026-09-01T11:41:00Z",
      message: 'Scaling down control plane to 1 replicas (actual 2)'}
    - {type: Available, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: MachinesSpecUpToDate, status: 'False', severity: Warning, reason: RollingUpdateInProgress, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Rolling 1 replicas with outdated spec'}
    - {type: EtcdClusterHealthyCondition, status: 'False', severity: Warning, reason: EtcdClusterUnhealthy, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'old: expected to have 2 members, got 1'}
    - {type: ControlPlaneComponentsHealthy, status: 'False', severity: Warning, reason: ControlPlaneComponentsInspectionFailed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'machine "new": connection refused'}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: old
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane, name: cp}]
  status:
    nodeRef: {name: old}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: NodeHealthy, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: new
    namespace: fleet
    creationTimestamp: "2026-09-01T11:40:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane, name: cp}]
  status:
    phase: Provisioning
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-09-01T11:41:00Z"}
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-09-01T11:41:00Z"}
    - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: "2026-09-01T11:41:00Z"}
