story: >-
  An EKS control plane goes up four minors, 18 minutes each. It is updating for 72 minutes and submits four times, but
  each submission names a new version. Nothing fires.
crds: 2024
until: 110m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.29},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00d72ae8d40, namespace: fleet, uid: uid-72ae8d40, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, uid: uid-awsmcp-prod-cp}, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.30", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 2}, spec: {version: v1.33}, status: &status {conditions: [{type: EKSControlPlaneUpdating, status: "True", lastTransitionTime: "@now"}]}}}
- at: 23m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00d55ff9d76, namespace: fleet, uid: uid-55ff9d76, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.31", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - &patch {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: *status}}
- at: 41m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00defede585, namespace: fleet, uid: uid-efede585, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.32", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - *patch
- at: 59m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00df9ef36c1, namespace: fleet, uid: uid-f9ef36c1, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.33", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - *patch
- {at: 68m, restart: true}
- at: 77m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [{type: EKSControlPlaneUpdating, status: "False", severity: Info, reason: updated, lastTransitionTime: "@now"}]}}}
expect: []
