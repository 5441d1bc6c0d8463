story: >-
  EKS refuses a change of the control plane's logging. It is a refused update although the version is untouched; the
  Cluster only mirrors it.
crds: 2024
until: 55m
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
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [&eKSControlPlaneReconciliationFailed {type: Ready, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "1 of 2 completed", lastTransitionTime: "@now"}]}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*eKSControlPlaneReconciliationFailed, &eKSControlPlaneReconciliationFailed2 {type: EKSControlPlaneReady, status: "False", severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "failed reconciling logging: failed to update EKS cluster: InvalidParameterException: The log type audits is not supported\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}", lastTransitionTime: "@now"}]}}}
- at: 6m
  every: 1m
  through: 34m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*eKSControlPlaneReconciliationFailed2]}}}
- at: 35m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*ready2, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [35m, 45m], mentions: "log type audits"}
