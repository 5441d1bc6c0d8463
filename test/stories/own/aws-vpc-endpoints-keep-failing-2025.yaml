story: >-
  VpcEndpointsReadyCondition fails with a new request id at each retry, so the error is live and alerts. This release
  never sets it True: the alert ends some time after the retries stop at minute 45.
crds: 2025
until: 90m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: "True", reason: NoWorkers, lastTransitionTime: "@-72h"}, {type: Available, status: "True", reason: Available, lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, metadata: {name: prod, namespace: fleet, uid: uid-awsc-prod, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {region: eu-west-1},
     status: {ready: true, conditions: [*ready, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: SubnetsReady, status: "True", lastTransitionTime: "@-72h"}, {type: ClusterSecurityGroupsReady, status: "True", lastTransitionTime: "@-72h"}, {type: LoadBalancerReady, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: Cluster, namespace: fleet, name: prod, with: {status: {conditions: [&vpcEndpointsReconciliationFailed {type: Ready, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@now"}, {type: InfrastructureReady, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@now"}], v1beta2: {conditions: [{type: InfrastructureReady, status: "False", reason: VpcEndpointsReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@now"}, {type: Available, status: "False", reason: NotAvailable, message: "* InfrastructureReady: 4 of 5 completed", lastTransitionTime: "@now"}]}}}}
  - {kind: AWSCluster, namespace: fleet, name: prod, with: {status: {conditions: [*vpcEndpointsReconciliationFailed, &vpcEndpointsReconciliationFailed2 {type: VpcEndpointsReadyCondition, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "failed to create vpc endpoint: VpcEndpointLimitExceeded: The maximum number of VPC endpoints has been reached.\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}", lastTransitionTime: "@now"}]}}}
- at: 6m
  every: 1m
  through: 45m
  patch:
  - {kind: AWSCluster, namespace: fleet, name: prod, with: {status: {conditions: [*vpcEndpointsReconciliationFailed2]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSCluster, name: prod}, fires: [20m, 30m], resolves: [45m, 80m], mentions: VpcEndpointLimitExceeded}
