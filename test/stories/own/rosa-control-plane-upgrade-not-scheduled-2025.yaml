story: >-
  A ROSA control plane upgrade cannot be scheduled: ROSAControlPlaneUpgrading is False, its resting status, with reason
  failed and no severity. That pages. The corrected upgrade then takes 35 minutes.
crds: 2025
until: 85m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSACluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [{type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-rosacp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {version: "4.17.10"},
     status: {ready: true, initialized: true, externalManagedControlPlane: true, conditions: [{type: ROSAControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneValid, status: "True", lastTransitionTime: "@-72h"}, {type: ROSAControlPlaneUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: ROSAControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 2}, spec: {version: "4.19.1"}, status: {conditions: [{type: ROSAControlPlaneUpgrading, status: "False", reason: failed, message: "failed to schedule upgrade to version 4.19.1: version 4.19.1 is not an available upgrade", lastTransitionTime: "@now"}]}}}
- at: 35m
  patch:
  - {kind: ROSAControlPlane, namespace: fleet, name: prod-cp, with: {metadata: {generation: 3}, spec: {version: "4.18.3"}, status: {conditions: [{type: ROSAControlPlaneUpgrading, status: "True", reason: started, message: "Upgrading to version 4.18.3", lastTransitionTime: "@now"}]}}}
- at: 70m
  patch:
  - {kind: ROSAControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [{type: ROSAControlPlaneUpgrading, status: "False", severity: Info, reason: upgraded, lastTransitionTime: "@now"}]}}}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: ROSAControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [35m, 45m], mentions: "not an available upgrade"}
