story: >-
  Two Machines are replaced in Cluster API 1.7, where only counts show a rollout. Each replacement takes 25 minutes to
  join and each drain 27. It lasts 108 minutes with steady progress, and leaves an emptied MachineSet that blames a
  Machine for good.
crds: 2024
until: 135m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: &owner [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 2},
     status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: &labels2 {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: &owner2 [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: &conditions [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-b8wzn, namespace: fleet, uid: uid-m-prod-workers-7xk2p-b8wzn, generation: 1, creationTimestamp: "@-72h", labels: *labels2, ownerReferences: *owner2},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-b8wzn}, dataSecretName: prod-workers-7xk2p-b8wzn}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-b8wzn}, providerID: "aws:///eu-west-1a/i-0c0ffee02"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-2}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: *conditions}}
- at: 4m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-9gq4w, namespace: fleet, uid: uid-ms-prod-workers-9gq4w, generation: 1, creationTimestamp: "@now", labels: *labels, ownerReferences: *owner},
     spec: {clusterName: prod, replicas: 1},
     status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingUp, message: "Scaling up MachineSet to 1 replicas (actual 0)", lastTransitionTime: "@now"}, {type: MachinesCreated, status: "True", lastTransitionTime: "@now"}, {type: Resized, status: "False", severity: Warning, reason: ScalingUp, message: "Scaling up MachineSet to 1 replicas (actual 0)", lastTransitionTime: "@now"}]}}
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {metadata: {generation: 2}, spec: {template: {spec: {version: v1.29.9}}}, status: {updatedReplicas: 0, observedGeneration: 2, conditions: [{type: MachineSetReady, status: "False", severity: Warning, reason: ScalingUp, message: "Scaling up MachineSet to 1 replicas (actual 0)", lastTransitionTime: "@now"}]}}}
- at: 5m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-9gq4w-r6c3v, namespace: fleet, uid: uid-m-prod-workers-9gq4w-r6c3v, generation: 1, creationTimestamp: "@now", labels: &labels3 {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-9gq4w}, ownerReferences: &owner3 [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-9gq4w, uid: uid-ms-prod-workers-9gq4w, controller: true}]},
     spec: {clusterName: prod, version: v1.29.9, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-9gq4w-r6c3v}, dataSecretName: prod-workers-9gq4w-r6c3v}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-9gq4w-r6c3v}, providerID: "aws:///eu-west-1a/i-0c0ffee03"},
     status: &status {bootstrapReady: true, infrastructureReady: true, phase: Provisioned, lastUpdated: "@now", observedGeneration: 1, conditions: [&ready2 {type: Ready, status: "True", lastTransitionTime: "@now"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@now"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@now"}, {type: NodeHealthy, status: "False", severity: Warning, reason: NodeProvisioning, message: "Waiting for a node with matching ProviderID to exist", lastTransitionTime: "@now"}]}}
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {replicas: 3, updatedReplicas: 1}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-9gq4w, with: {status: {replicas: 1, conditions: [&machinesReady {type: MachinesReady, status: "True", lastTransitionTime: "@now"}]}}}
- at: 30m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {readyReplicas: 3, availableReplicas: 3, phase: ScalingDown, conditions: [{type: MachineSetReady, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {metadata: {generation: 2}, spec: {replicas: 1}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 1 replicas (actual 2)", lastTransitionTime: "@now"}, {type: Resized, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 1 replicas (actual 2)", lastTransitionTime: "@now"}, {type: MachinesReady, status: "False", severity: Info, reason: "Draining @ Machine/prod-workers-7xk2p-4hq9d", message: "1 of 2 completed", lastTransitionTime: "@now"}]}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: &change {metadata: {generation: 2, deletionTimestamp: "@now"}, status: {phase: Deleting, lastUpdated: "@now", observedGeneration: 2, conditions: [{type: Ready, status: "False", severity: Info, reason: Draining, message: "Draining the node before deletion", lastTransitionTime: "@now"}, {type: PreDrainDeleteHookSucceeded, status: "True", lastTransitionTime: "@now"}, {type: DrainingSucceeded, status: "False", severity: Info, reason: Draining, message: "Draining the node before deletion", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-9gq4w, with: {status: {readyReplicas: 1, availableReplicas: 1, conditions: [*ready2, &resized {type: Resized, status: "True", lastTransitionTime: "@now"}]}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-9gq4w-r6c3v, with: {status: {phase: Running, lastUpdated: "@now", nodeRef: {kind: Node, name: ip-10-0-1-3}, conditions: &conditions2 [{type: NodeHealthy, status: "True", lastTransitionTime: "@now"}]}}}
- at: 57m
  patch:
  - &patch {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, phase: Running}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [*ready2, *resized, *machinesReady]}}}
  delete: [{kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d}]
- at: 59m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-9gq4w-w9b2l, namespace: fleet, uid: uid-m-prod-workers-9gq4w-w9b2l, generation: 1, creationTimestamp: "@now", labels: *labels3, ownerReferences: *owner3},
     spec: {clusterName: prod, version: v1.29.9, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-9gq4w-w9b2l}, dataSecretName: prod-workers-9gq4w-w9b2l}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-9gq4w-w9b2l}, providerID: "aws:///eu-west-1a/i-0c0ffee04"},
     status: *status}
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {replicas: 3, updatedReplicas: 2}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-9gq4w, with: {metadata: {generation: 2}, spec: {replicas: 2}, status: {replicas: 2, observedGeneration: 2}}}
- {at: 75m, restart: true}
- at: 84m
  patch:
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {readyReplicas: 3, availableReplicas: 3, phase: ScalingDown}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {metadata: {generation: 3}, spec: {replicas: 0}, status: {observedGeneration: 3, conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, {type: Resized, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, {type: MachinesReady, status: "False", severity: Info, reason: "Draining @ Machine/prod-workers-7xk2p-b8wzn", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-b8wzn, with: *change}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-9gq4w, with: {status: {readyReplicas: 2, availableReplicas: 2}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-9gq4w-w9b2l, with: {status: {phase: Running, lastUpdated: "@now", nodeRef: {kind: Node, name: ip-10-0-1-4}, conditions: *conditions2}}}
- at: 111m
  patch:
  - *patch
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, conditions: [{type: Ready, status: "False", severity: Info, reason: "Draining @ Machine/prod-workers-7xk2p-b8wzn", message: "0 of 1 completed", lastTransitionTime: "@now"}, *resized]}}}
  delete: [{kind: Machine, namespace: fleet, name: prod-workers-7xk2p-b8wzn}]
expect: []
