story: >-
  A ClusterResourceSet names a Secret of the wrong type. It belongs to no one Cluster, and is its own cause.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [{type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: cni, namespace: fleet, uid: uid-crs-cni, generation: 1, creationTimestamp: "@-72h"},
     spec: {clusterSelector: {matchLabels: {cni: calico}}},
     status: {observedGeneration: 1, conditions: [{type: ResourcesApplied, status: "True", reason: Applied, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [{type: ResourcesApplied, status: "True", lastTransitionTime: "@-72h"}]}}}}
- at: 5m
  patch:
  - {kind: ClusterResourceSet, namespace: fleet, name: cni, with: {status: {conditions: [{type: ResourcesApplied, status: "False", reason: WrongSecretType, message: "Secret type of resource is not supported", lastTransitionTime: "@now"}], deprecated: {v1beta1: {conditions: [{type: ResourcesApplied, status: "False", severity: Warning, reason: WrongSecretType, message: "unsupported secret type: expected addons.cluster.x-k8s.io/resource-set", lastTransitionTime: "@now"}]}}}}}
- at: 45m
  patch:
  - {kind: ClusterResourceSet, namespace: fleet, name: cni, with: {status: {conditions: [{type: ResourcesApplied, status: "True", reason: Applied, lastTransitionTime: "@now"}], deprecated: {v1beta1: {conditions: [{type: ResourcesApplied, status: "True", lastTransitionTime: "@now"}]}}}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: ClusterResourceSet, name: cni}, fires: [20m, 30m], resolves: [45m, 55m]}
