# --at 2026-09-01T12:00:00Z
# due: ResourceUnhealthy:VSphereCluster
# mentions: VCenterUnreachable
# CAPV, older conditions. vCenter has been out of reach for 20 minutes. Every VM says so, and there is one cause.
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
    - {type: InfrastructureReady, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    name: c
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    ready: true
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
    - {type: VCenterAvailable, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    nodeRef: {name: a}
    conditions:
    - {type: InfrastructureReady, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
    - {type: NodeHealthy, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: a}]
  status:
    ready: true
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
    - {type: VMProvisioned, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereVM
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: a}]
  status:
    ready: true
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
    - {type: VCenterAvailable, status: 'False', severity: Error, reason: VCenterUnreachable, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'dial tcp 192.0.2.10:443: i/o timeout'}
    - {type: VMProvisioned, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
