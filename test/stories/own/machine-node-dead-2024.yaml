story: >-
  A kubelet stops posting status, and no MachineHealthCheck replaces the Machine. Its Node conditions turn Unknown, its
  phase stays Running and its old Ready stays True. One ResourceUnhealthy on the Machine, and none on the parents that
  turn unavailable.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 2},
     status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: &owner [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: &conditions [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-b8wzn, namespace: fleet, uid: uid-m-prod-workers-7xk2p-b8wzn, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: *owner},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-b8wzn}, dataSecretName: prod-workers-7xk2p-b8wzn}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-b8wzn}, providerID: "aws:///eu-west-1a/i-0c0ffee02"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-2}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: *conditions}}
- at: 5m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {readyReplicas: 1, availableReplicas: 1, phase: ScalingUp, conditions: [{type: Ready, status: "False", severity: Warning, reason: WaitingForAvailableMachines, message: &message "Minimum availability requires 2 replicas, current 1 available", lastTransitionTime: "@now"}, {type: Available, status: "False", severity: Warning, reason: WaitingForAvailableMachines, message: *message, lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {readyReplicas: 1, availableReplicas: 1}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-b8wzn, with: {status: {conditions: [{type: NodeHealthy, status: Unknown, reason: NodeConditionsFailed, message: "Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown. Node condition PIDPressure is Unknown. Node condition Ready is Unknown.", lastTransitionTime: "@now"}]}}}
- {at: 15m, restart: true}
- at: 45m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {readyReplicas: 2, availableReplicas: 2, phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "@now"}, {type: Available, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {readyReplicas: 2, availableReplicas: 2}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-b8wzn, with: {status: {conditions: [{type: NodeHealthy, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Ready is Unknown"}
