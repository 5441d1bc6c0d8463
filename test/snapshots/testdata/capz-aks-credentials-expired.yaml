# --at 2026-09-01T12:00:00Z
# due: ResourceUnhealthy:AzureManagedControlPlane
# mentions: ClientSecretCredential
# CAPZ 1.26. A resync has failed for 20 minutes for want of credentials. No update was asked for, so nothing pages.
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
    - {type: ControlPlaneReady, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'managedcluster failed to create or update. err: resource is not Ready: ClientSecretCredential authentication failed'}
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureManagedControlPlane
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
    version: v1.32.3
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'managedcluster failed to create or update. err: resource is not Ready: ClientSecretCredential authentication failed'}
    - {type: ManagedClusterRunning, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'managedcluster failed to create or update. err: resource is not Ready: ClientSecretCredential authentication failed'}
