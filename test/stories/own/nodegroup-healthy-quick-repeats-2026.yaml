story: >-
  CAPA submits one launch template update three times in two minutes, while EKS still says ACTIVE, and goes on to the
  version and then the AMI, one change at a time. The three steps take 75 minutes together. Quick repeats and different
  messages are no failure, and no step is slow.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.34},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.34", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.33.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}],
       deprecated: {v1beta1: {readyReplicas: 2, availableReplicas: 2, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}], phase: Running, observedGeneration: 1, conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}
- at: 5m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d579d7669, namespace: fleet, uid: uid-579d7669, creationTimestamp: "@now"},
     involvedObject: &involvedObject {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, uid: uid-awsmmp-prod-general-nodes}, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: &message "Updated EKS nodegroup fleet_prod-cp to launch template version 3", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {launchTemplateVersion: "3", conditions: [{type: LaunchTemplateReady, status: "True", lastTransitionTime: "@now"}]}}}
- at: 6m
  apply:
  - {apiVersion: v1, kind: Event, metadata: &metadata {name: prod-general-nodes.18a1f00d579d7669, namespace: fleet, uid: uid-579d7669, creationTimestamp: "@5m"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: *message, source: {component: aws-controller}, count: 2, firstTimestamp: "@5m", lastTimestamp: "@now"}
- at: 7m
  apply:
  - {apiVersion: v1, kind: Event, metadata: *metadata,
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: *message, source: {component: aws-controller}, count: 3, firstTimestamp: "@5m", lastTimestamp: "@now"}
- {at: 20m, restart: true}
- at: 30m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00db315a72f, namespace: fleet, uid: uid-b315a72f, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: "Updated EKS nodegroup fleet_prod-cp to version 1.34", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: {providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: {template: {spec: {version: v1.34.0}}, providerIDList: *instances2}, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-3}, {kind: Node, name: ip-10-0-1-4}], observedGeneration: 2}}}
- at: 55m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00d6bf75536, namespace: fleet, uid: uid-6bf75536, creationTimestamp: "@now"},
     involvedObject: *involvedObject, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: "Updated EKS nodegroup fleet_prod-cp to AMI version 1.34.7-20260501", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 3}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 3}, spec: *spec, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-5}, {kind: Node, name: ip-10-0-1-6}], versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}], observedGeneration: 3}}}
- at: 80m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 4}, spec: &spec2 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 4}, spec: *spec2, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-7}, {kind: Node, name: ip-10-0-1-8}], observedGeneration: 4}}}
expect: []
