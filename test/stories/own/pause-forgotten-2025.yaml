story: >-
  A Cluster was paused 23 and a half hours ago. Every object of it says Paused, but the Cluster carries the pause and
  gets the one alert. A restart does not postpone it.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 2, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}, paused: true},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, &infrastructureReady2 {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: WorkerMachinesReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, &available {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}, &paused {type: Paused, status: "True", reason: Paused, message: "Cluster spec.paused is set to true", lastTransitionTime: "@-1410m"}]}}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-awsmcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {eksClusterName: fleet_prod-cp, version: v1.31},
     status: {ready: true, externalManagedControlPlane: true, initialized: true, version: "1.31", conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: EKSControlPlaneCreating, status: "False", severity: Info, reason: created, lastTransitionTime: "@-72h"}, *paused]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 1, template: {spec: {clusterName: prod, version: v1.31.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1,
       v1beta2: {readyReplicas: 1, availableReplicas: 1, upToDateReplicas: 1, conditions: [{type: RollingOut, status: "False", reason: NotRollingOut, lastTransitionTime: "@-72h"}, *available, &machinesReady {type: MachinesReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, *paused]}, phase: Running, observedGeneration: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 1},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1,
       v1beta2: {readyReplicas: 1, availableReplicas: 1, upToDateReplicas: 1, conditions: [*machinesReady, *paused]}, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.31.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: BootstrapConfigReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, *infrastructureReady2, {type: NodeHealthy, status: "True", reason: NodeHealthy, lastTransitionTime: "@-72h"}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, *available, *paused]}}}
- {at: 20m, restart: true}
- at: 50m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {metadata: {generation: 3}, spec: {paused: null}, status: {observedGeneration: 3, v1beta2: &newList {conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@now"}]}}}}
  - {kind: AWSManagedControlPlane, namespace: fleet, name: prod-cp, with: {status: *newList}}
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: &change {status: {v1beta2: *newList}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: *change}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: *change}
expect:
- {alert: PausedTooLong, labels: {kind: Cluster, name: prod}, fires: [30m, 40m], resolves: [50m, 60m]}
