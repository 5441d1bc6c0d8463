story: >-
  ROSA refuses a change to a machine pool. This release spells the condition RosaMchinePoolReady.
crds: 2024
until: 60m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSACluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-rosacp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {version: "4.17.10"},
     status: {ready: true, initialized: true, externalManagedControlPlane: true, conditions: [{type: ROSAControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneValid, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSAMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-rosamp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: RosaMchinePoolReady, status: "True", lastTransitionTime: "@-72h"}, {type: RosaMchinePoolUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.29.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSAMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}
- at: 5m
  patch:
  - {kind: ROSAMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [&reconciliationFailed {type: Ready, status: "False", severity: Error, reason: ReconciliationFailed, message: "0 of 1 completed", lastTransitionTime: "@now"}, {type: RosaMchinePoolReady, status: "False", severity: Error, reason: ReconciliationFailed, message: "failed to update ROSAMachinePool: status is 400, identifier is '400', code is 'CLUSTERS-MGMT-400': Invalid taint effect", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {conditions: [*reconciliationFailed, {type: InfrastructureReady, status: "False", severity: Error, reason: ReconciliationFailed, message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}
- at: 40m
  patch:
  - {kind: ROSAMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: RosaMchinePoolReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {conditions: [*ready2, {type: InfrastructureReady, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: ROSAMachinePool, name: prod-general-nodes}, fires: [10m, 20m], resolves: [40m, 50m], mentions: "Invalid taint effect"}
