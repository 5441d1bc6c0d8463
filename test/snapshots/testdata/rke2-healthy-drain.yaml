# --at 2026-09-01T12:00:00Z
# due: none
# RKE2 0.25. The old Machine of an upgrade has drained for 20 minutes. Its etcd member is False, with the reason Healthy.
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
    replicas: 2
    upToDateReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', reason: Available, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: RollingOut, status: 'True', reason: RollingOut, lastTransitionTime: "2026-09-01T11:30:00Z"}
    - {type: EtcdClusterHealthy, status: 'False', reason: NotHealthy, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: '* Machine old: Machine is deleting'}
    - {type: ControlPlaneComponentsHealthy, status: 'False', reason: NotHealthy, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: '* Machine old: Machine is deleting'}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: new
    namespace: fleet
    creationTimestamp: "2026-09-01T11:30:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, name: cp}]
  status:
    nodeRef: {name: new}
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: "2026-09-01T11:30:00Z"}
    - {type: AgentHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-09-01T11:30:00Z"}
    - {type: EtcdMemberHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-09-01T11:30:00Z"}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: old
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    deletionTimestamp: "2026-09-01T11:40:00Z"
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, name: cp}]
  status:
    nodeRef: {name: old}
    deletion: {nodeDrainStartTime: "2026-09-01T11:40:00Z"}
    conditions:
    - {type: Deleting, status: 'True', reason: DrainingNode, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Drain not completed yet'}
    - {type: AgentHealthy, status: 'False', reason: Deleting, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Machine is deleting'}
    - {type: EtcdMemberHealthy, status: 'False', reason: Healthy, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Machine old is deleting'}
