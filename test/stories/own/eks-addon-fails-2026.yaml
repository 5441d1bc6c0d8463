story: >-
  An EKS add-on cannot be configured. That is not an update of the control plane: ResourceUnhealthy on it, and nothing
  on the Cluster.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.33},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.33", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}, {type: EKSAddonsConfigured, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {deprecated: {v1beta1: {conditions: [&eKSAddonsConfiguredFailed {type: Ready, status: "False", severity: Error, reason: EKSAddonsConfiguredFailed, message: "2 of 3 completed", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "False", severity: Error, reason: EKSAddonsConfiguredFailed, message: "2 of 3 completed", lastTransitionTime: "@now"}]}}}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*eKSAddonsConfiguredFailed, &eKSAddonsConfiguredFailed2 {type: EKSAddonsConfigured, status: "False", severity: Error, reason: EKSAddonsConfiguredFailed, message: "updating eks addon vpc-cni: operation error EKS: UpdateAddon, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidParameterException: Addon version specified is not supported", lastTransitionTime: "@now"}]}}}
- at: 6m
  every: 1m
  through: 44m
  patch:
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*eKSAddonsConfiguredFailed2]}}}
- at: 45m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {deprecated: {v1beta1: {conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@now"}]}}}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [*ready2, {type: EKSAddonsConfigured, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Addon version"}
