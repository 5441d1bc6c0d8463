# --at 2026-09-01T12:00:00Z
# due: none
# Metal3 1.13. A Machine came up after one error. Nothing clears that error from the older list.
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
    creationTimestamp: "2026-09-01T10:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  status:
    nodeRef: {name: a}
    conditions:
    - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: "2026-09-01T10:20:00Z"}
    - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: "2026-09-01T10:20:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T10:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: a}]
  status:
    initialization: {provisioned: true}
    conditions:
    - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: "2026-09-01T10:02:00Z"}
    - {type: AssociateMetal3MachineMetaData, status: 'True', reason: AssociateMetal3MachineMetaDataSuccess, lastTransitionTime: "2026-09-01T10:02:00Z"}
    deprecated:
      v1beta1:
        conditions:
        - {type: Ready, status: 'False', severity: Warning, reason: AssociateM3MetaDataFailed, lastTransitionTime: "2026-09-01T10:01:00Z",
          message: 'the claim could not be created'}
        - {type: KubernetesNodeReady, status: 'False', severity: Warning, reason: AssociateM3MetaDataFailed, lastTransitionTime: "2026-09-01T10:01:00Z",
          message: 'the claim could not be created'}
