story: >-
  A ROSA machine pool's upgrade is scheduled at minute 5, starts at minute 11 and ends at minute 90. The change of
  reason restarts the condition's time, but it is one update.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: ROSAControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSACluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-rosacp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {version: "4.17.10"},
     status: {ready: true, initialized: true, externalManagedControlPlane: true, conditions: [{type: ROSAControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneValid, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSAMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-rosamp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: RosaMachinePoolReady, status: "True", lastTransitionTime: "@-72h"}, {type: RosaMachinePoolUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSAMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}],
       deprecated: {v1beta1: {readyReplicas: 2, availableReplicas: 2, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}], phase: Running, observedGeneration: 1, conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: ROSAMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [{type: RosaMachinePoolUpgrading, status: "True", reason: scheduled, message: "Upgrading to version 4.17.10", lastTransitionTime: "@now"}]}}}
- at: 11m
  patch:
  - {kind: ROSAMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [{type: RosaMachinePoolUpgrading, status: "True", reason: started, message: "Upgrading to version 4.17.10", lastTransitionTime: "@now"}]}}}
- at: 90m
  patch:
  - {kind: ROSAMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [{type: RosaMachinePoolUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@now"}]}}}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: ROSAMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [90m, 100m], mentions: "4.17.10"}
