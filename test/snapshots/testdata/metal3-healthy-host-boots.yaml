# --at 2026-09-01T12:00:00Z
# due: none
# Metal3 1.10. A new host has booted for 15 minutes, which this release reports with severity Error.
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
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:35:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    phase: Provisioning
    conditions:
    - {type: InfrastructureReady, status: 'False', severity: Error, reason: SettingProviderIDOnNodeFailed, lastTransitionTime: "2026-09-01T11:45:00Z",
      message: 'error retrieving node, requeuing'}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: Metal3Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:35:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: a}]
  status:
    ready: false
    conditions:
    - {type: AssociateBMH, status: 'True', lastTransitionTime: "2026-09-01T11:35:00Z"}
    - {type: Ready, status: 'False', severity: Error, reason: SettingProviderIDOnNodeFailed, lastTransitionTime: "2026-09-01T11:45:00Z",
      message: 'error retrieving node, requeuing'}
    - {type: KubernetesNodeReady, status: 'False', severity: Error, reason: SettingProviderIDOnNodeFailed, lastTransitionTime: "2026-09-01T11:45:00Z",
      message: 'error retrieving node, requeuing'}
