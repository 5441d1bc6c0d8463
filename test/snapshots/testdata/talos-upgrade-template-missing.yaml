# --at 2026-09-01T12:00:00Z
# due: ControlPlaneUpdateFailed:TalosControlPlane
# mentions: cp-v2
# Talos 0.5. An upgrade has been unable to make its first Machine for 20 minutes.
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
    replicas: 1
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: InfrastructureTemplateCloningFailed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'the template cp-v2 is not found'}
    - {type: MachinesCreated, status: 'False', severity: Error, reason: InfrastructureTemplateCloningFailed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'the template cp-v2 is not found'}
    - {type: Available, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: MachinesReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: MachinesSpecUpToDate, status: 'False', severity: Warning, reason: RollingUpdateInProgress, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Rolling 1 replicas with outdated spec'}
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
