story: >-
  A pool that is scaled to zero gets an AMI update: one Event, and nothing else ever changes. The same message comes
  again after two and a half hours, too late to be a resubmission. Nothing fires.
crds: 2024
until: 170m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.29},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes},
     status: {ready: true, replicas: 0, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 0, template: {spec: {clusterName: prod, version: v1.29.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: prod-general-nodes}}}},
     status: {bootstrapReady: true, infrastructureReady: true, phase: Running, observedGeneration: 1, conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d04859240, namespace: fleet, uid: uid-04859240, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, uid: uid-awsmmp-prod-general-nodes}, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: &message "Updated EKS nodegroup fleet_prod-cp to AMI version 1.29.7-20240501", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
- {at: 65m, delete: [{kind: Event, namespace: fleet, name: prod-general-nodes.18a1f00d04859240}]}
- at: 155m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d04859240, namespace: fleet, uid: uid-04859240-2, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: *message, source: {component: aws-controller}, count: 2, firstTimestamp: "@5m", lastTimestamp: "@now"}
expect: []
