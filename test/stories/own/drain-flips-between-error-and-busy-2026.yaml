story: >-
  A drain errors for seven minutes in every eight, as a webhook's replicas come and go. Each flip restarts the old
  condition's time. It is one run of errors: one NodeDrainFailed that does not flap, and no NodeDrainStuck beside it.
crds: 2026
until: 75m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}, observedGeneration: 1, conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: WorkerMachinesReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, &available {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}],
       deprecated: {v1beta1: {conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady2 {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 1, template: {spec: {clusterName: prod, version: v1.33.4, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 1,
       deprecated: {v1beta1: {readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}, readyReplicas: 1, availableReplicas: 1, upToDateReplicas: 1, phase: Running, observedGeneration: 1, conditions: [{type: RollingOut, status: "False", reason: NotRollingOut, lastTransitionTime: "@-72h"}, *available, &machinesReady {type: MachinesReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 1},
     status: {replicas: 1,
       deprecated: {v1beta1: {readyReplicas: 1, availableReplicas: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}, readyReplicas: 1, availableReplicas: 1, upToDateReplicas: 1, observedGeneration: 1, conditions: [*machinesReady]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.33.4, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {name: ip-10-0-1-1}, initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: [{type: BootstrapConfigReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", reason: NodeHealthy, lastTransitionTime: "@-72h"}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, *available],
       deprecated: {v1beta1: {conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady2, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}]}}}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: WorkerMachinesReady, status: "False", reason: NotReady, message: &message "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: DrainingNode", lastTransitionTime: "@now"}]}}}
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {metadata: {generation: 2}, spec: {replicas: 0}, status: {deprecated: {v1beta1: {conditions: [{type: MachineSetReady, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}]}}, readyReplicas: 0, availableReplicas: 0, phase: ScalingDown, observedGeneration: 2, conditions: &conditions [{type: MachinesReady, status: "False", reason: NotReady, message: *message, lastTransitionTime: "@now"}, {type: ScalingDown, status: "True", reason: ScalingDown, message: "Scaling down from 1 to 0 replicas", lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {metadata: {generation: 2}, spec: {replicas: 0}, status: {deprecated: {v1beta1: {conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, {type: Resized, status: "False", severity: Warning, reason: ScalingDown, message: "Scaling down MachineSet to 0 replicas (actual 1)", lastTransitionTime: "@now"}, &draining {type: MachinesReady, status: "False", severity: Info, reason: "Draining @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}, readyReplicas: 0, availableReplicas: 0, observedGeneration: 2, conditions: *conditions}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {metadata: {generation: 2, deletionTimestamp: "@now"}, status: {phase: Deleting, lastUpdated: "@now", observedGeneration: 2, deletion: {nodeDrainStartTime: "@now"}, conditions: [{type: Ready, status: "False", reason: NotReady, message: "* Deleting: Machine deletion in progress, stage: DrainingNode", lastTransitionTime: "@now"}, {type: Available, status: "False", reason: NotReady, lastTransitionTime: "@now"}, {type: Deleting, status: "True", reason: DrainingNode, message: &message2 "Drain not completed yet (started at 2026-06-10T09:05:00Z):\n* Pod shop/db-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget db needs 3 healthy pods and has 3 currently", lastTransitionTime: "@now"}], deprecated: {v1beta1: {conditions: [&draining2 {type: Ready, status: "False", severity: Info, reason: Draining, message: *message2, lastTransitionTime: "@now"}, {type: PreDrainDeleteHookSucceeded, status: "True", lastTransitionTime: "@now"}, &draining3 {type: DrainingSucceeded, status: "False", severity: Info, reason: Draining, message: *message2, lastTransitionTime: "@now"}]}}}}}
- at: 6m
  patch:
  - &patch {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {deprecated: {v1beta1: {conditions: [{type: MachinesReady, status: "False", severity: Warning, reason: "DrainingFailed @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}}}}
  - &patch2 {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {status: {conditions: [{type: Deleting, status: "True", reason: DrainingNode, message: "Error draining Node, please check controller logs for errors", lastTransitionTime: "@5m"}], deprecated: {v1beta1: {conditions: [{type: Ready, status: "False", severity: Warning, reason: DrainingFailed, message: &message3 "unable to cordon node ip-10-0-1-1: admission webhook \"nodes.policy.example.com\" denied the request", lastTransitionTime: "@now"}, {type: DrainingSucceeded, status: "False", severity: Warning, reason: DrainingFailed, message: *message3, lastTransitionTime: "@now"}]}}}}}
- at: 13m
  patch:
  - &patch3 {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {deprecated: {v1beta1: {conditions: [*draining]}}}}}
  - &patch4 {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {status: {conditions: [{type: Deleting, status: "True", reason: DrainingNode, message: *message2, lastTransitionTime: "@5m"}], deprecated: {v1beta1: {conditions: [*draining2, *draining3]}}}}}
- at: 14m
  patch:
  - *patch
  - *patch2
- at: 21m
  patch:
  - *patch3
  - *patch4
- at: 22m
  patch:
  - *patch
  - *patch2
- at: 29m
  patch:
  - *patch3
  - *patch4
- at: 30m
  patch:
  - *patch
  - *patch2
- at: 37m
  patch:
  - *patch3
  - *patch4
- at: 38m
  patch:
  - *patch
  - *patch2
- at: 45m
  patch:
  - *patch3
  - *patch4
- at: 46m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: WorkerMachinesReady, status: "False", reason: NotReady, message: &message4 "* Machine prod-workers-7xk2p-4hq9d:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion", lastTransitionTime: "@5m"}]}}}
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {conditions: &conditions2 [{type: MachinesReady, status: "False", reason: NotReady, message: *message4, lastTransitionTime: "@5m"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {deprecated: {v1beta1: {conditions: [{type: MachinesReady, status: "False", severity: Info, reason: "Deleting @ Machine/prod-workers-7xk2p-4hq9d", message: "0 of 1 completed", lastTransitionTime: "@now"}]}}, conditions: *conditions2}}}
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {status: {conditions: [{type: InfrastructureReady, status: "False", reason: Deleting, lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: NotReady, message: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion", lastTransitionTime: "@5m"}, {type: Deleting, status: "True", reason: WaitingForInfrastructureDeletion, message: "Waiting for AWSMachine to be deleted", lastTransitionTime: "@5m"}], deprecated: {v1beta1: {conditions: [{type: Ready, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: InfrastructureReady, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: NodeHealthy, status: "False", severity: Info, reason: Deleting, lastTransitionTime: "@now"}, {type: DrainingSucceeded, status: "True", lastTransitionTime: "@now"}, {type: VolumeDetachSucceeded, status: "True", lastTransitionTime: "@now"}, {type: PreTerminateDeleteHookSucceeded, status: "True", lastTransitionTime: "@now"}]}}}}}
- at: 48m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: WorkerMachinesReady, status: "True", reason: NoReplicas, lastTransitionTime: "@now"}]}}}
  - {kind: MachineDeployment, namespace: fleet, name: prod-workers, with: {status: {replicas: 0, deprecated: {v1beta1: {readyReplicas: 0, availableReplicas: 0, updatedReplicas: 0, conditions: [{type: MachineSetReady, status: "True", lastTransitionTime: "@now"}]}}, upToDateReplicas: 0, phase: Running, conditions: &conditions3 [{type: MachinesReady, status: "True", reason: NoReplicas, lastTransitionTime: "@now"}, {type: ScalingDown, status: "False", reason: NotScalingDown, lastTransitionTime: "@now"}]}}}
  - {kind: MachineSet, namespace: fleet, name: prod-workers-7xk2p, with: {status: {replicas: 0, deprecated: {v1beta1: {readyReplicas: 0, availableReplicas: 0, conditions: [{type: Ready, status: "True", lastTransitionTime: "@now"}, {type: Resized, status: "True", lastTransitionTime: "@now"}, {type: MachinesReady, status: "True", lastTransitionTime: "@now"}]}}, upToDateReplicas: 0, conditions: *conditions3}}}
  delete: [{kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d}]
expect:
- {alert: NodeDrainFailed, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [16m, 26m], resolves: [45m, 56m]}
