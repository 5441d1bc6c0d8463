# --at 2026-09-01T12:00:00Z
# due: none
# CAPG 1.12. GKE has upgraded the control plane for 25 minutes, and its pool is at rest.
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedControlPlane
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {version: v1.32.3}
  status:
    ready: true
    initialized: true
    version: 1.31.7
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEControlPlaneReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEControlPlaneUpdating, status: 'True', lastTransitionTime: "2026-09-01T11:35:00Z"}
    - {type: GKEControlPlaneCreating, status: 'False', severity: Info, reason: GKEControlPlaneCreated, lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {replicas: 1, template: {spec: {version: v1.32.3}}}
  status:
    replicas: 1
    readyReplicas: 1
    nodeRefs: [{name: p-0}]
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedMachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: p}]
  spec: {providerIDList: ['cloud:///p-0']}
  status:
    ready: true
    replicas: 1
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEMachinePoolReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEMachinePoolCreating, status: 'False', severity: Info, reason: GKEMachinePoolCreated, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEMachinePoolUpdating, status: 'False', severity: Info, reason: GKEMachinePoolUpdated, lastTransitionTime: "2026-08-02T12:00:00Z"}
