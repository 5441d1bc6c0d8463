# --at 2026-09-01T12:00:00Z
# due: none
# CAPV 1.16. A VM of 14 minutes is powering on. Its vCenter has no cluster modules, so the VSphereCluster rests at
# Ready=False.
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: VSphereCluster
  metadata:
    name: c
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  status:
    initialization: {provisioned: true}
    conditions:
    - {type: Ready, status: 'False', reason: NotReady, lastTransitionTime: "2026-08-02T12:00:00Z",
      message: '* ClusterModulesReady: vCenter version 6.7.0 does not support cluster modules'}
    - {type: VCenterAvailable, status: 'True', reason: Available, lastTransitionTime: "2026-08-02T12:00:00Z"}
    - {type: ClusterModulesReady, status: 'False', reason: InvalidVCenterVersion, lastTransitionTime: "2026-08-02T12:00:00Z",
      message: 'vCenter version 6.7.0 does not support cluster modules'}
    deprecated:
      v1beta1:
        conditions:
        - {type: ClusterModulesAvailable, status: 'False', severity: Info, reason: VCenterVersionIncompatible, lastTransitionTime: "2026-08-02T12:00:00Z",
          message: 'vCenter version 6.7.0 does not support cluster modules'}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  status:
    phase: Provisioning
    conditions:
    - {type: InfrastructureReady, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T11:46:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: VSphereMachine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: a}]
  status:
    conditions:
    - {type: Ready, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: VirtualMachineProvisioned, status: 'False', reason: PoweringOn, lastTransitionTime: "2026-09-01T11:46:00Z"}
    deprecated:
      v1beta1:
        conditions:
        - {type: VMProvisioned, status: 'False', severity: Info, reason: PoweringOn, lastTransitionTime: "2026-09-01T11:46:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: VSphereVM
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:46:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereMachine, name: a}]
  status:
    conditions:
    - {type: Ready, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T11:46:00Z"}
    - {type: VirtualMachineProvisioned, status: 'False', reason: PoweringOn, lastTransitionTime: "2026-09-01T11:46:00Z"}
    deprecated:
      v1beta1:
        conditions:
        - {type: VMProvisioned, status: 'False', severity: Info, reason: PoweringOn, lastTransitionTime: "2026-09-01T11:46:00Z"}
