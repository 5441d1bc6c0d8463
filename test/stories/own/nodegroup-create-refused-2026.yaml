story: >-
  EKS refuses to create a nodegroup in a running cluster. It has never been up, so this is ProvisioningFailed on the AWS
  pool, and its MachinePool stays silent past its own half hour.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.33},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.33", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}]}}
- at: 5m
  apply:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@now", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes},
     status: {ready: false, conditions: [&eKSNodegroupReconciliationFailed {type: Ready, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@now"}, &eKSNodegroupReconciliationFailed2 {type: EKSNodegroupReady, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "failed to create nodegroup: failed to create nodegroup: operation error EKS: CreateNodegroup, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidParameterException: The requested instance type g7.huge is not valid", lastTransitionTime: "@now"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@now", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.33.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-general-nodes}}}},
     status: {initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: false}, phase: Provisioning, observedGeneration: 1, conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@now"}],
       deprecated: {v1beta1: {conditions: [*eKSNodegroupReconciliationFailed, {type: BootstrapReady, status: "True", lastTransitionTime: "@now"}, {type: InfrastructureReady, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}]}}}}
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@now"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@now"}]}}}
- at: 6m
  every: 1m
  through: 49m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {status: {conditions: [*eKSNodegroupReconciliationFailed2]}}}
- at: 50m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]}, status: {ready: true, replicas: 2, conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: *spec, status: {initialization: {infrastructureProvisioned: true}, phase: Running, observedGeneration: 2, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], deprecated: {v1beta1: {readyReplicas: 2, availableReplicas: 2, conditions: [*ready2, {type: InfrastructureReady, status: "True", lastTransitionTime: "@now"}, {type: ReplicasReady, status: "True", lastTransitionTime: "@now"}]}}, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2, versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}]}}}
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [15m, 25m], resolves: [50m, 60m], mentions: g7.huge}
