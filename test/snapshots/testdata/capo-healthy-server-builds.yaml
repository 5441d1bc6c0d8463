# --at 2026-09-01T12:00:00Z
# due: none
# CAPO 0.14. A server has been building for 14 minutes, which sets no condition. Its pool of floating addresses has no
# ready flag.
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
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    phase: Provisioning
    conditions:
    - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForInfrastructure, lastTransitionTime: "2026-09-01T11:46:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: a}]
  status:
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: a}]
  status:
    ready: false
    instanceState: BUILD
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackFloatingIPPool
  metadata:
    name: public
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    conditions:
    - {type: OpenstackFloatingIPPoolReadyCondition, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
