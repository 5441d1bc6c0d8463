story: >-
  EKS accepts a control plane upgrade and rolls it back after 18 minutes. CAPA submits it again, which re-stamps
  EKSControlPlaneUpdating, so the condition never looks old. The repeated Event pages, until status.version reaches the
  spec.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.33},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.33", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00d16c24844, namespace: fleet, uid: uid-16c24844, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, uid: uid-awsmcp-prod-cp}, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: &message "Initiated update of EKS control plane fleet_prod-cp to version 1.34", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 2}, spec: {version: v1.34}, status: &status {conditions: [{type: EKSControlPlaneUpdating, status: "True", lastTransitionTime: "@now"}]}}}
- at: 23m
  apply:
  - {apiVersion: v1, kind: Event, metadata: &metadata {name: prod-cp.18a1f00d16c24844, namespace: fleet, uid: uid-16c24844, creationTimestamp: "@5m"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: *message, source: {component: aws-controller}, count: 2, firstTimestamp: "@5m", lastTimestamp: "@now"}
  patch:
  - &patch {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: *status}}
- {at: 33m, restart: true}
- at: 41m
  apply:
  - {apiVersion: v1, kind: Event, metadata: *metadata,
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: *message, source: {component: aws-controller}, count: 3, firstTimestamp: "@5m", lastTimestamp: "@now"}
  patch:
  - *patch
- at: 55m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.34", conditions: [{type: EKSControlPlaneUpdating, status: "False", severity: Info, reason: updated, lastTransitionTime: "@now"}]}}}
- {at: 75m, restart: true}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [23m, 33m], resolves: [55m, 65m], mentions: "1.34"}
