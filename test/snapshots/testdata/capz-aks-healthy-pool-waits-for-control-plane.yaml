# --at 2026-09-01T12:00:00Z
# due: none
# CAPZ 1.26. A pool was raised together with its control plane 20 minutes ago. AKS runs one operation at a time, and CAPZ
# reports the wait as an error.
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
    version: v1.31.7
    conditions:
    - {type: Ready, status: 'False', severity: Info, reason: Creating, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'managedcluster creating or updating'}
    - {type: ManagedClusterRunning, status: 'False', severity: Info, reason: Creating, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'managedcluster creating or updating'}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {replicas: 1, template: {spec: {version: v1.32.3}}}
  status:
    replicas: 1
    readyReplicas: 1
    nodeRefs: [{name: p-0}]
    conditions:
    - {type: InfrastructureReady, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'Operation is not allowed: Another operation (Upgrading) is in progress'}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureManagedMachinePool
  metadata:
    name: p
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: p}]
  spec: {providerIDList: ['cloud:///p-0']}
  status:
    ready: false
    replicas: 1
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'agentpools failed to create or update. err: resource is not Ready: Operation is not allowed: Another operation (Upgrading) is in progress'}
    - {type: AgentPoolsReady, status: 'False', severity: Error, reason: Failed, lastTransitionTime: "2026-09-01T11:40:00Z",
      message: 'agentpools failed to create or update. err: resource is not Ready: Operation is not allowed: Another operation (Upgrading) is in progress'}
