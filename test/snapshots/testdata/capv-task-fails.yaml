# --at 2026-09-01T12:00:00Z
# due: ProvisioningFailed:VSphereVM
# mentions: datastore is full
# CAPV 1.16. The task that clones a VM has failed for 14 minutes. Only the older list has the message, with severity Info.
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
    - {type: VirtualMachineProvisioned, status: 'False', reason: TaskFailed, lastTransitionTime: "2026-09-01T11:46:00Z"}
    deprecated:
      v1beta1:
        conditions:
        - {type: VMProvisioned, status: 'False', severity: Info, reason: TaskFailure, lastTransitionTime: "2026-09-01T11:46:00Z",
          message: 'the datastore is full'}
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
    - {type: VirtualMachineProvisioned, status: 'False', reason: TaskFailed, lastTransitionTime: "2026-09-01T11:46:00Z"}
    deprecated:
      v1beta1:
        conditions:
        - {type: VMProvisioned, status: 'False', severity: Info, reason: TaskFailure, lastTransitionTime: "2026-09-01T11:46:00Z",
          message: 'the datastore is full'}
