story: >-
  CAPA cannot write a new launch template version. LaunchTemplateReady is False with no message, and the AWS error is
  only in a Warning Event. The update is refused, and the page carries the Event's text.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.31},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.31", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, launchTemplateVersion: "3", conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}, {type: LaunchTemplateReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.31.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady],
       v1beta2: {conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d95c5cc2b, namespace: fleet, uid: uid-95c5cc2b, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, uid: uid-awsmmp-prod-general-nodes}, type: Warning, reason: FailedLaunchTemplateReconcile, message: "Failed to reconcile launch template: unable to create launch template version: InvalidUserData.Malformed: User data is limited to 16384 bytes\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [&launchTemplateReconcileFailed {type: Ready, status: "False", severity: Error, reason: LaunchTemplateReconcileFailed, message: "2 of 3 completed", lastTransitionTime: "@now"}, {type: LaunchTemplateReady, status: "False", severity: Error, reason: LaunchTemplateReconcileFailed, lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {conditions: [*launchTemplateReconcileFailed, {type: InfrastructureReady, status: "False", severity: Error, reason: LaunchTemplateReconcileFailed, message: "2 of 3 completed", lastTransitionTime: "@now"}]}}}
- at: 45m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00dacdc48e0, namespace: fleet, uid: uid-acdc48e0, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: "Updated EKS nodegroup fleet_prod-cp to launch template version 4", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {launchTemplateVersion: "4", conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: LaunchTemplateReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {conditions: [*ready2, {type: InfrastructureReady, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 20m], resolves: [45m, 55m], mentions: "User data is limited"}
