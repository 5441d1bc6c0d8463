# --at 2026-09-01T12:00:00Z
# due: ResourceUnhealthy:GCPManagedControlPlane
# mentions: GKEControlPlaneError
# CAPG 1.12. A cluster of 30 days has been DEGRADED for 20 minutes. CAPG clears both of its flags, as if it had never been
# up.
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
    ready: false
    version: 1.32.3
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEControlPlaneReady, status: 'False', severity: Error, reason: GKEControlPlaneError, lastTransitionTime: "2026-09-01T11:40:00Z"}
    - {type: GKEControlPlaneUpdating, status: 'False', severity: Info, reason: GKEControlPlaneUpdated, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: GKEControlPlaneCreating, status: 'False', severity: Info, reason: GKEControlPlaneCreated, lastTransitionTime: "2026-08-02T12:00:00Z"}
