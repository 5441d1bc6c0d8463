# --at 2026-09-01T12:00:00Z
# due: ProvisioningStuck:GCPManagedMachinePool
# CAPG 1.12. A new pool has been PROVISIONING for 45 minutes. Its GKEConfig waits for it, and is not the cause.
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
  kind: MachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-09-01T11:15:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {replicas: 1, template: {spec: {version: v1.32.3}}}
  status:
    phase: Provisioning
    conditions:
    - {type: BootstrapReady, status: 'False', severity: Info, reason: WaitingForDataSecret, lastTransitionTime: "2026-09-01T11:15:00Z"}
    - {type: InfrastructureReady, status: 'False', severity: Info, reason: GKEMachinePoolCreating, lastTransitionTime: "2026-09-01T11:15:00Z"}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: GKEConfig
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-09-01T11:15:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: p}]
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedMachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-09-01T11:15:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: p}]
  status:
    ready: false
    conditions:
    - {type: Ready, status: 'False', severity: Info, reason: GKEMachinePoolCreating, lastTransitionTime: "2026-09-01T11:15:00Z"}
    - {type: GKEMachinePoolReady, status: 'False', severity: Info, reason: GKEMachinePoolCreating, lastTransitionTime: "2026-09-01T11:15:00Z"}
    - {type: GKEMachinePoolCreating, status: 'True', lastTransitionTime: "2026-09-01T11:15:00Z"}
