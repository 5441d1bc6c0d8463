story: >-
  An EKS cluster with a nodegroup is deleted in 35 minutes. Conditions pass through Deleting and Deleted on every
  object, and nothing fires.
crds: 2024
until: 70m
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
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.29.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {metadata: &metadata {generation: 2, deletionTimestamp: "@now"}, status: {phase: Deleting, observedGeneration: 2}}}
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: *metadata, status: {conditions: [&deleting {type: Ready, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: EKSNodegroupReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: *metadata, status: {phase: Deleting, observedGeneration: 2, conditions: [*deleting, {type: InfrastructureReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}]}}}
- at: 22m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [*deleting, {type: ControlPlaneReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}]}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {metadata: *metadata, status: {conditions: [*deleting, {type: VpcReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}]}}}
  delete: [{kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes}, {kind: MachinePool, namespace: fleet, name: prod-general}]
- at: 39m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: Ready, status: "False", severity: Info, reason: Deleted, lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "False", severity: Info, reason: Deleted, lastTransitionTime: "@now"}]}}}
  delete: [{kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp}]
- {at: 40m, delete: [{kind: Cluster, namespace: fleet, name: prod}]}
expect: []
