story: >-
  Two passing errors of yesterday remain on a working AWSCluster, because this release never sets
  VpcEndpointsReadyCondition or S3BucketCreated True. The first holds Ready False, up to the Cluster. Their request ids
  stand still, so they are stale. A third at minute 5 is as brief. Nothing fires.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&vpcEndpointsReconciliationFailed {type: Ready, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@-24h"}, {type: InfrastructureReady, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "4 of 5 completed", lastTransitionTime: "@-24h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, metadata: {name: prod, namespace: fleet, uid: uid-awsc-prod, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod, controller: true}]},
     spec: {region: eu-west-1},
     status: {ready: true, conditions: [*vpcEndpointsReconciliationFailed, {type: VpcReady, status: "True", lastTransitionTime: "@-72h"}, {type: SubnetsReady, status: "True", lastTransitionTime: "@-72h"}, {type: ClusterSecurityGroupsReady, status: "True", lastTransitionTime: "@-72h"}, {type: LoadBalancerReady, status: "True", lastTransitionTime: "@-72h"}, {type: VpcEndpointsReadyCondition, status: "False", severity: Error, reason: VpcEndpointsReconciliationFailed, message: "failed to describe vpc endpoints: RequestLimitExceeded: Request limit exceeded.\n\tstatus code: 503, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4daa", lastTransitionTime: "@-24h"}, {type: S3BucketCreated, status: "False", severity: Error, reason: S3BucketCreationFailed, message: "ensuring bucket exists: OperationAborted: A conflicting conditional operation is in progress\n\tstatus code: 409, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4dbb", lastTransitionTime: "@-24h"}]}}
- at: 5m
  patch:
  - {kind: AWSCluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: SecondaryCidrsReady, status: "False", severity: Error, reason: SecondaryCidrReconciliationFailed, message: "RequestLimitExceeded: Request limit exceeded.\n\tstatus code: 503, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4dcc", lastTransitionTime: "@now"}]}}}
- {at: 30m, restart: true}
expect: []
