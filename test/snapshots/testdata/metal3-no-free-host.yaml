# --at 2026-09-01T12:00:00Z
# due: ProvisioningFailed:Metal3Machine
# mentions: no available host
# Metal3 1.13. No host has been free for a new Machine for 20 minutes.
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
    creationTimestamp: "2026-09-01T11:40:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: c}]
  status:
    phase: Provisioning
    conditions:
    - {type: InfrastructureReady, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T11:40:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Machine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:40:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: a}]
  status:
    conditions:
    - {type: Ready, status: 'False', reason: NotReady, lastTransitionTime: "2026-09-01T11:40:00Z"}
    - {type: AssociateBareMetalHost, status: 'False', reason: AssociateBareMetalHostFailed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'no available host found. Requeuing'}
