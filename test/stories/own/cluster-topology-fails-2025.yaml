story: >-
  A Cluster's topology cannot be reconciled after an edit. The Cluster is its own cause, and its lagging
  observedGeneration is not a second alert.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}, topology: {class: eks, version: v1.31.4}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [{type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: TopologyReconciled, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: TopologyReconciled, status: "True", reason: ReconcileSucceeded, lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}]}}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {metadata: {generation: 2}, spec: {topology: {class: eks-v2}}, status: {conditions: [{type: TopologyReconciled, status: "False", severity: Error, reason: TopologyReconcileFailed, message: &message "error computing the desired state of the Cluster topology: failed to apply patches: variable \"region\" not found", lastTransitionTime: "@now"}], v1beta2: {conditions: [{type: TopologyReconciled, status: "False", reason: ReconcileFailed, message: *message, lastTransitionTime: "@now"}, {type: Available, status: "False", reason: NotAvailable, message: "* TopologyReconciled: error computing the desired state of the Cluster topology: failed to apply patches: variable \"region\" not found", lastTransitionTime: "@now"}]}}}}
- at: 45m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {observedGeneration: 2, conditions: [{type: TopologyReconciled, status: "True", lastTransitionTime: "@now"}], v1beta2: {conditions: [{type: TopologyReconciled, status: "True", reason: ReconcileSucceeded, lastTransitionTime: "@now"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@now"}]}}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Cluster, name: prod}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "failed to apply patches"}
