story: >-
  A control plane Node has no Machine. No child can be blamed, so the KubeadmControlPlane is the cause.
crds: 2024
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: prod-cp, namespace: fleet, uid: uid-kcp-prod-cp, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {replicas: 1, version: v1.29.4},
     status: {initialized: true, replicas: 1, readyReplicas: 1, updatedReplicas: 1, observedGeneration: 1, conditions: [*ready, {type: MachinesCreated, status: "True", lastTransitionTime: "@-72h"}, {type: EtcdClusterHealthy, status: "True", lastTransitionTime: "@-72h"}, {type: Resized, status: "True", lastTransitionTime: "@-72h"}, {type: MachinesReady, status: "True", lastTransitionTime: "@-72h"}, {type: Available, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneComponentsHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: prod-cp-2kd7w, namespace: fleet, uid: uid-m-prod-cp-2kd7w, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/control-plane: "", cluster.x-k8s.io/control-plane-name: prod-cp}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: prod-cp, uid: uid-kcp-prod-cp, controller: true}]},
     spec: {clusterName: prod, version: v1.29.4, bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: prod-cp-2kd7w}, dataSecretName: prod-cp-2kd7w}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: prod-cp-2kd7w}, providerID: "aws:///eu-west-1a/i-0c0ffee01"},
     status: {nodeRef: {kind: Node, name: ip-10-0-1-1}, bootstrapReady: true, infrastructureReady: true, phase: Running, lastUpdated: "@-72h", observedGeneration: 1, conditions: [*ready, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady, {type: NodeHealthy, status: "True", lastTransitionTime: "@-72h"}, {type: APIServerPodHealthy, status: "True", lastTransitionTime: "@-72h"}, {type: EtcdPodHealthy, status: "True", lastTransitionTime: "@-72h"}, {type: EtcdMemberHealthy, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: KubeadmControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [{type: EtcdClusterHealthy, status: "False", severity: Error, reason: EtcdClusterUnhealthy, message: "Control plane node ip-10-0-1-9 does not have a corresponding machine", lastTransitionTime: "@now"}]}}}
- at: 45m
  patch:
  - {kind: KubeadmControlPlane, namespace: fleet, name: prod-cp, with: {status: {conditions: [{type: EtcdClusterHealthy, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "corresponding machine"}
