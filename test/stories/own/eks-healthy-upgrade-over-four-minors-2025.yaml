story: >-
  An EKS control plane goes up four minors, 18 minutes each. It is updating for 72 minutes and submits four times, but
  each submission names a new version. Nothing fires.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.31},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.31", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00d4098efc2, namespace: fleet, uid: uid-4098efc2, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, uid: uid-awsmcp-prod-cp}, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.32", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 2}, spec: {version: v1.35}, status: {conditions: &conditions [{type: EKSControlPlaneUpdating, status: "True", lastTransitionTime: "@now"}]}}}
- at: 23m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00d567b4918, namespace: fleet, uid: uid-567b4918, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.33", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.32", conditions: *conditions}}}
- at: 41m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00deb609937, namespace: fleet, uid: uid-eb609937, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.34", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.33", conditions: *conditions}}}
- at: 59m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00dfd624a73, namespace: fleet, uid: uid-fd624a73, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.35", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.34", conditions: *conditions}}}
- {at: 68m, restart: true}
- at: 77m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.35", conditions: [{type: EKSControlPlaneUpdating, status: "False", severity: Info, reason: updated, lastTransitionTime: "@now"}]}}}
expect: []
