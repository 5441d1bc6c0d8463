# --at 2026-09-01T12:00:00Z
# due: ProvisioningFailed:OpenStackServer
# mentions: quota
# CAPO 0.14. A server has not been created in 45 minutes. The OpenStackMachine that owns it only waits.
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
    creationTimestamp: "2026-09-01T11:15:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: c}]
  status:
    phase: Provisioning
    conditions:
    - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForBootstrapData, lastTransitionTime: "2026-09-01T11:15:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:15:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: a}]
  status:
    ready: false
    conditions:
    - {type: Ready, status: 'False', severity: Info, reason: WaitingForBootstrapData, lastTransitionTime: "2026-09-01T11:15:00Z"}
    - {type: InstanceReady, status: 'False', severity: Info, reason: WaitingForBootstrapData, lastTransitionTime: "2026-09-01T11:15:00Z"}
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    name: a
    namespace: fleet
    creationTimestamp: "2026-09-01T11:16:00Z"
    labels: {cluster.x-k8s.io/cluster-name: c}
    ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: a}]
  status:
    ready: false
    conditions:
    - {type: Ready, status: 'False', severity: Error, reason: InstanceCreateFailed, lastTransitionTime: "2026-09-01T11:16:00Z",
      message: 'error creating Openstack instance: the quota of cores is used up'}
    - {type: InstanceReady, status: 'False', severity: Error, reason: InstanceCreateFailed, lastTransitionTime: "2026-09-01T11:16:00Z",
      message: 'error creating Openstack instance: the quota of cores is used up'}
