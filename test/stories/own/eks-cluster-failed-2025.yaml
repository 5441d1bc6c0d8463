story: >-
  EKS marks a running cluster FAILED. CAPA sets status.ready false and a failureMessage and leaves every condition True.
  One alert, on the control plane. The Cluster's copy of the message outlives the recovery and must not fire.
crds: 2025
until: 90m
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
     status: {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.31.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady],
       v1beta2: {conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {phase: Failed, failureMessage: "Failure detected from referenced resource controlplane.cluster.x-k8s.io/v1beta2, Kind=AWSManagedControlPlane with name \"prod-cp\": EKS cluster in unexpected FAILED state"}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {ready: false, failureMessage: "EKS cluster in unexpected FAILED state"}}}
- {at: 32m, restart: true}
- at: 50m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {failureMessage: null, ready: true}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [50m, 60m], mentions: FAILED}
