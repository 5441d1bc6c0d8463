story: >-
  The AWSMachine of a running Machine is removed. In Cluster API 1.7 only failureReason and failureMessage say so, with
  every condition True. The Machine is the cause.
crds: 2024
until: 50m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: prod-workers, namespace: fleet, uid: uid-md-prod-workers, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}]},
     spec: {clusterName: prod, replicas: 1, template: {spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate, name: prod-workers}}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: prod-workers}}}},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1, phase: Running, observedGeneration: 1, conditions: [*ready, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: MachineSetReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, metadata: {name: prod-workers-7xk2p, namespace: fleet, uid: uid-ms-prod-workers-7xk2p, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: prod-workers, uid: uid-md-prod-workers, controller: true}]},
     spec: {clusterName: prod, replicas: 1},
     status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-m-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/deployment-name: prod-workers, cluster.x-k8s.io/set-name: prod-workers-7xk2p}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: prod-workers-7xk2p, uid: uid-ms-prod-workers-7xk2p, controller: true}]},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfig, name: prod-workers-7xk2p-4hq9d}, dataSecretName: prod-workers-7xk2p-4hq9d}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-workers-7xk2p-4hq9d}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, metadata: {name: prod-workers-7xk2p-4hq9d, namespace: fleet, uid: uid-awsm-prod-workers-7xk2p-4hq9d, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: prod-workers-7xk2p-4hq9d, uid: uid-m-prod-workers-7xk2p-4hq9d, controller: true}]},
     spec: {providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {ready: true, instanceState: running, conditions: [*ready, {type: InstanceReady, status: "True", lastTransitionTime: "@-72h"}, {type: SecurityGroupsReady, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: Machine, namespace: fleet, name: prod-workers-7xk2p-4hq9d, with: {status: {phase: Failed, lastUpdated: "@now", failureReason: InvalidConfiguration, failureMessage: "Machine infrastructure resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine with name \"prod-workers-7xk2p-4hq9d\" has been deleted after being ready"}}}
  delete: [{kind: AWSMachine, namespace: fleet, name: prod-workers-7xk2p-4hq9d}]
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], mentions: "deleted after being ready"}
