story: >-
  A Cluster is paused for an hour in the middle of a blocked drain, and the Machine's status freezes. The pause hides
  the drain. It is overdue when the pause ends, and alerts ten minutes later.
crds: 2024
until: 115m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 1, template: {spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, phase: Running, observedGeneration: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 1},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {metadata: {generation: 2}, spec: {replicas: 0}, status: {phase: ScalingDown, observedGeneration: 2, conditions: [{type: MachineSetReady, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {metadata: {generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, {type: Resized, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, {type: MachinesReady, status: "False", severity: Info, reason: "Draining @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {metadata: {generation: 2, deletionTimestamp: "@now"}, status: {phase: Deleting, lastUpdated: "@now", observedGeneration: 2, conditions: [{type: Ready, status: "False", severity: Info, reason: Draining, message: "Draining the node before deletion", lastTransitionTime: "@now"}, {type: PreDrainDeleteHookSucceeded, status: "True", lastTransitionTime: "@now"}, {type: DrainingSucceeded, status: "False", severity: Info, reason: Draining, message: "Draining the node before deletion", lastTransitionTime: "@now"}]}}}
- at: 15m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {metadata: {generation: 2}, spec: {paused: true}}}
- {at: 45m, restart: true}
- at: 75m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {metadata: {generation: 3}, spec: {paused: null}, status: {observedGeneration: 3}}}
- at: 100m
  patch:
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {conditions: [{type: MachinesReady, status: "False", severity: Info, reason: "Deleting @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {status: {conditions: [{type: Ready, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: InfrastructureReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: NodeHealthy, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: DrainingSucceeded, status: "True", lastTransitionTime: "@now"}, {type: VolumeDetachSucceeded, status: "True", lastTransitionTime: "@now"}, {type: PreTerminateDeleteHookSucceeded, status: "True", lastTransitionTime: "@now"}]}}}
- at: 102m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, updatedReplicas: 0, phase: Running, conditions: [{type: MachineSetReady, status: "False", severity: Info, reason: "Deleting @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Ready, status: "False", severity: Info, reason: "Deleting @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}, {type: Resized, status: "True", lastTransitionTime: "@now"}]}}}
  delete: [{kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d}]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [85m, 95m], resolves: [100m, 110m]}
