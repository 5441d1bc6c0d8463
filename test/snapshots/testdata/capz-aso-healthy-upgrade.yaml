# --at 2026-09-01T12:00:00Z
# due: none
# doubt: no object dates the upgrade
# config: {watch: {add: [containerservice.azure.com]}, kinds: {containerservice.azure.com/*: {conditions: {Ready: {exceptions: [{state: progressing, signal: informs}]}}}}}
# CAPZ 1.26, with the config of docs/providers.md. A sound upgrade has run for 40 minutes, with the ready flags false.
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
    - {type: ControlPlaneReady, status: 'False', severity: Info, reason: WaitingForControlPlane, lastTransitionTime: "2026-09-01T11:20:00Z"}
    - {type: InfrastructureReady, status: 'True', lastTransitionTime: "2026-08-02T12:00:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureASOManagedControlPlane
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  spec: {version: v1.32.3}
  status:
    ready: false
    initialized: false
    version: v1.31.7
- apiVersion: containerservice.azure.com/v1api20240901
  kind: ManagedCluster
  metadata:
    name: cp
    namespace: fleet
    creationTimestamp: "2026-08-02T12:00:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureASOManagedControlPlane, name: cp}]
  status:
    conditions:
    - {type: Ready, status: 'False', severity: Info, reason: Reconciling, lastTransitionTime: "2026-09-01T11:20:00Z"}
