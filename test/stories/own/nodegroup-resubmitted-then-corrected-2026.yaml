story: >-
  Launch template version 7 has broken user data and is submitted twice. Version 8 corrects it: another message ends the
  page, and that update succeeds in 25 minutes. A second pool of the cluster sends the very same Event text once, and
  stays silent.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported\n* MachinePool prod-batch: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported\n  * MachinePool prod-batch: Condition Available not yet reported", lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.33},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.33", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: &status {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: &owner [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.33.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {initialization: &initialization {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}],
       deprecated: &oldList {v1beta1: {readyReplicas: 2, availableReplicas: 2, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: &versions [{version: v1.33.7-eks-4f2d9aa, replicas: 2}], phase: Running, observedGeneration: 1, conditions: &conditions [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-batch-nodes, namespace: fleet, uid: uid-awsmmp-prod-batch-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-batch, uid: uid-mp-prod-batch, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-batch-nodes, providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee11", "aws:///eu-west-1a/i-0c0ffee12"]},
     status: *status}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-batch, namespace: fleet, uid: uid-mp-prod-batch, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: *owner},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.33.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-batch-nodes}}}, providerIDList: *instances2},
     status: {initialization: *initialization, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-11}, {kind: Node, name: ip-10-0-1-12}], deprecated: *oldList, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: *versions, phase: Running, observedGeneration: 1, conditions: *conditions}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d33f1b36d, namespace: fleet, uid: uid-33f1b36d, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, uid: uid-awsmmp-prod-general-nodes}, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: &message "Updated EKS nodegroup fleet_prod-cp to launch template version 7", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: &change {status: {launchTemplateVersion: "7", conditions: [{type: LaunchTemplateReady, status: "True", lastTransitionTime: "@now"}]}}}
- at: 18m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-batch-nodes.18a1f00dad5c7e41, namespace: fleet, uid: uid-ad5c7e41, creationTimestamp: "@now"},
     involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-batch-nodes, uid: uid-awsmmp-prod-batch-nodes}, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: *message, source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-batch-nodes, with: *change}
- at: 31m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d33f1b36d, namespace: fleet, uid: uid-33f1b36d, creationTimestamp: "@5m"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: *message, source: {component: aws-controller}, count: 2, firstTimestamp: "@5m", lastTimestamp: "@now"}
- at: 40m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-batch-nodes, with: {metadata: {generation: 2}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee13", "aws:///eu-west-1a/i-0c0ffee14"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-batch, with: {metadata: {generation: 2}, spec: *spec, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-13}, {kind: Node, name: ip-10-0-1-14}], observedGeneration: 2}}}
- at: 57m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d52d3e1e9, namespace: fleet, uid: uid-52d3e1e9, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: "Updated EKS nodegroup fleet_prod-cp to launch template version 8", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {launchTemplateVersion: "8"}}}
- at: 82m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: &spec2 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: *spec2, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-3}, {kind: Node, name: ip-10-0-1-4}], observedGeneration: 2}}}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [31m, 41m], resolves: [57m, 67m], mentions: "launch template version 7"}
