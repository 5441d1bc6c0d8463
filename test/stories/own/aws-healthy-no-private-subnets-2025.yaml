story: >-
  A managed VPC with only public subnets has NatGatewaysReady False for good, and so have the AWSCluster's Ready and the
  Cluster's mirrors. The cluster works, and nothing fires.
crds: 2025
until: 50m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&natGatewaysReconciliationFailed {type: Ready, status: "False", severity: Warning, reason: NatGatewaysReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "False", severity: Warning, reason: NatGatewaysReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "False", reason: NatGatewaysReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "False", reason: NotAvailable, message: "* InfrastructureReady: 4 of 5 completed", lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, metadata: {name: prod, namespace: fleet, uid: uid-awsc-prod, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {region: eu-west-1},
     status: {ready: true, conditions: [*natGatewaysReconciliationFailed, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: SubnetsReady, status: "True", lastTransitionTime: "@-72h"}, {type: ClusterSecurityGroupsReady, status: "True", lastTransitionTime: "@-72h"}, {type: LoadBalancerReady, status: "True", lastTransitionTime: "@-72h"}, {type: NatGatewaysReady, status: "False", severity: Warning, reason: NatGatewaysReconciliationFailed, message: "No private subnets available, skipping NAT gateways", lastTransitionTime: "@-72h"}]}}
expect: []
