# --at 2026-09-01T12:00:00Z
# due: ResourceUnhealthy:RKE2ControlPlane
# mentions: node gone
# RKE2 0.25. A control plane Node has had no Machine for 40 minutes.
apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: c
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
  status:
    initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}
    conditions:
    - {type: ControlPlaneInitialized, status: 'True', reason: Initialized, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: RKE2ControlPlane
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  spec: {replicas: 1, version: v1.32.3+rke2r1}
  status:
    initialization: {controlPlaneInitialized: true}
    replicas: 1
    upToDateReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: Available, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: EtcdClusterHealthy, status: 'False', reason: NotHealthy, lastTransitionTime: "2026-09-01T11:20:00Z",
      message: 'Control plane node gone does not have a corresponding machine'}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, name: cp}]
  status:
    nodeRef: {name: a}
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: AgentHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: EtcdMemberHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-08-02T12:00:00Z"}
