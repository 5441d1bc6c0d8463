# --at 2026-09-01T12:00:00Z
# due: ControlPlaneUpdateStuck:RKE2ControlPlane ProvisioningStuck:Machine
# RKE2 0.25. The new Machine of an upgrade has not joined in two hours. A stalled upgrade pages beside the warning on the
# Machine.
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
    - {type: RollingOut, status: 'True', reason: RollingOut, lastTransitionTime: "2026-09-01T10:00:00Z",
      message: 'Rolling 1 replicas with outdated spec(1 replicas up to date)'}
    - {type: MachinesReady, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T10:00:00Z"}
    - {type: EtcdClusterHealthy, status: 'Unknown', reason: HealthUnknown, lastTransitionTime: "2026-09-01T10:00:00Z"}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: old
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, name: cp}]
  status:
    nodeRef: {name: old}
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: AgentHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: EtcdMemberHealthy, status: 'True', reason: Healthy, lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: new
    namespace: fleet
    creationTimestamp: "2026-09-01T10:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c, cluster.x-k8s.io/control-plane: ''}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlane, name: cp}]
  status:
    phase: Provisioning
    conditions:
    - {type: Ready, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T10:00:00Z"}
    - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: "2026-09-01T10:02:00Z"}
    - {type: EtcdMemberHealthy, status: 'Unknown', reason: InspectionFailed, lastTransitionTime: "2026-09-01T10:00:00Z",
      message: 'Waiting for node to be provisioned'}
