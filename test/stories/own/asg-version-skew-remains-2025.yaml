story: >-
  An AWSMachinePool's refresh to a new minor stops halfway, which CAPA never reports. One instance in status.instances
  keeps the old kubelet, and after an hour that is a stuck update.
crds: 2025
until: 115m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.32},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.32", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, instances: [{instanceID: i-0c0ffee01, version: v1.31.7-eks-4f2d9aa}, &instance {instanceID: i-0c0ffee02, version: v1.31.7-eks-4f2d9aa}], conditions: [*ready, {type: LaunchTemplateReady, status: "True", lastTransitionTime: "@-72h"}, {type: ASGReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.31.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady],
       v1beta2: {conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}}
- at: 5m
  patch:
  - {kind: AWSMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {launchTemplateVersion: "5", conditions: [{type: PostLaunchTemplateUpdateOperationSuccess, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: {template: {spec: {version: v1.32.0}}}, status: {observedGeneration: 2}}}
- at: 8m
  patch:
  - {kind: AWSMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]}, status: {instances: [*instance, &instance2 {instanceID: i-0c0ffee03, version: v1.32.7-eks-4f2d9aa}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 3}, spec: *spec, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-2}, {kind: Node, name: ip-10-0-1-3}], observedGeneration: 3}}}
- at: 95m
  patch:
  - {kind: AWSMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 3}, spec: &spec2 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}, status: {instances: [*instance2, {instanceID: i-0c0ffee04, version: v1.32.7-eks-4f2d9aa}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 4}, spec: *spec2, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-3}, {kind: Node, name: ip-10-0-1-4}], observedGeneration: 4}}}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [95m, 105m]}
