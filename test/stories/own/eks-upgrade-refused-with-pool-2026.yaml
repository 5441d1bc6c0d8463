story: >-
  Both versions are raised, and EKS refuses the control plane's update, so it refuses the pool's too. One page, on the
  control plane. After the fix the pool's refusal lasts through the control plane's update and never pages.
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
     spec: {eksClusterName: fleet_prod-cp, version: v1.33},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.33", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.33.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}],
       deprecated: {v1beta1: {readyReplicas: 2, availableReplicas: 2, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady]}}, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}], phase: Running, observedGeneration: 1, conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {deprecated: {v1beta1: {conditions: [&eKSControlPlaneReconciliationFailed {type: Ready, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}]}}}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 2}, spec: {version: v1.34}, status: {conditions: [*eKSControlPlaneReconciliationFailed, &eKSControlPlaneReconciliationFailed2 {type: EKSControlPlaneReady, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "failed reconciling cluster version: failed to update EKS cluster: operation error EKS: UpdateClusterVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidRequestException: Provided subnets have insufficient free IP addresses", lastTransitionTime: "@now"}]}}}
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [&eKSNodegroupReconciliationFailed {type: Ready, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}, &eKSNodegroupReconciliationFailed2 {type: EKSNodegroupReady, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.33 or NodeGroup kubernetes version 1.33", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: {template: {spec: {version: v1.34.0}}}, status: {deprecated: {v1beta1: {conditions: [*eKSNodegroupReconciliationFailed, {type: InfrastructureReady, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}]}}, observedGeneration: 2}}}
- at: 6m
  every: 1m
  through: 34m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*eKSControlPlaneReconciliationFailed2]}}}
- at: 6m
  every: 1m
  through: 47m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [*eKSNodegroupReconciliationFailed2]}}}
- {at: 22m, restart: true}
- at: 35m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-cp.18a1f00da34ccbe9, namespace: fleet, uid: uid-a34ccbe9, creationTimestamp: "@now"},
     involvedObject: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, uid: uid-awsmcp-prod-cp}, type: Normal, reason: InitiatedUpdateEKSControlPlane, message: "Initiated update of EKS control plane fleet_prod-cp to version 1.34", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {deprecated: {v1beta1: {conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@now"}]}}}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*ready2, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@now"}, {type: EKSControlPlaneUpdating, status: "True", lastTransitionTime: "@now"}]}}}
- at: 47m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {version: "1.34", conditions: [{type: EKSControlPlaneUpdating, status: "False", severity: Info, reason: updated, lastTransitionTime: "@now"}]}}}
- at: 48m
  apply:
  - {apiVersion: v1, kind: Event, metadata: {name: prod-general-nodes.18a1f00df28fb9da, namespace: fleet, uid: uid-f28fb9da, creationTimestamp: "@now"},
     involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, uid: uid-awsmmp-prod-general-nodes}, type: Normal, reason: SuccessfulUpdateEKSNodegroup, message: "Updated EKS nodegroup fleet_prod-cp to version 1.34", source: {component: aws-controller}, count: 1, firstTimestamp: "@now", lastTimestamp: "@now"}
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [*ready2, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {deprecated: {v1beta1: {conditions: [*ready2, {type: InfrastructureReady, status: "True", lastTransitionTime: "@now"}]}}}}}
- at: 62m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 3}, spec: *spec, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-3}, {kind: Node, name: ip-10-0-1-4}], versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}], observedGeneration: 3}}}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [35m, 45m], mentions: "insufficient free IP"}
