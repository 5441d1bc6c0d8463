story: >-
  Kinds that stand apart: a Fargate profile that cannot be created, an address claim on an exhausted pool, a conflicting
  NodeOverlay and a CapacityBuffer whose template is missing each alert once. A buffer that is merely empty, and a
  Machine in a slow in-place update, are silent.
crds: 2026
until: 50m
steps:
- at: 5m
  apply:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSFargateProfile, metadata: {name: jobs, namespace: fleet, uid: uid-jobs, creationTimestamp: "@now"}, spec: {clusterName: prod},
     status: {ready: false, conditions: [{type: Ready, status: "False", severity: Error, reason: IAMFargateRolesReconciliationFailed, message: 0 of 2 completed, lastTransitionTime: "@now"},
       {type: IAMFargateRolesReady, status: "False", severity: Error, reason: IAMFargateRolesReconciliationFailed, message: fargate role does not exist, lastTransitionTime: "@now"}]}}
  - {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim, metadata: {name: vm-0, namespace: fleet, uid: uid-vm-0, creationTimestamp: "@now"}, spec: {},
     status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted, message: no address is left, lastTransitionTime: "@now"}]}}
  - {apiVersion: karpenter.sh/v1alpha1, kind: NodeOverlay, metadata: {name: prices, uid: uid-prices, creationTimestamp: "@now"}, spec: {},
     status: {conditions: [{type: ValidationSucceeded, status: "False", reason: Conflict, message: conflict with another overlay, lastTransitionTime: "@now"},
       {type: Ready, status: "False", reason: UnhealthyDependents, message: ValidationSucceeded=False, lastTransitionTime: "@now"}]}}
  - {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: spare, namespace: fleet, uid: uid-spare, creationTimestamp: "@now"}, spec: {},
     status: {conditions: [{type: ReadyForProvisioning, status: "False", reason: PodTemplateNotFound, message: pod template spare not found, lastTransitionTime: "@now"},
       {type: Provisioning, status: "False", reason: NotReadyForProvisioning, lastTransitionTime: "@now"}]}}
  - {apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: empty, namespace: fleet, uid: uid-empty, creationTimestamp: "@now"}, spec: {},
     status: {conditions: [{type: ReadyForProvisioning, status: "True", reason: Resolved, lastTransitionTime: "@now"},
       {type: Provisioning, status: "False", reason: BufferEmpty, lastTransitionTime: "@now"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: web-1, namespace: fleet, uid: uid-web-1, creationTimestamp: "@-72h"}, spec: {clusterName: prod},
     status: {nodeRef: {name: ip-10-0-1-1}, conditions: [{type: Updating, status: "True", reason: InPlaceUpdating, lastTransitionTime: "@now"},
       {type: Ready, status: "False", reason: NotReady, message: "* Updating: In-place update in progress", lastTransitionTime: "@now"}]}}
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSFargateProfile, name: jobs, cluster_name: prod}, fires: [15m, 25m], mentions: role does not exist}
- {alert: ProvisioningFailed, labels: {kind: IPAddressClaim, name: vm-0}, fires: [15m, 25m], mentions: no address is left}
- {alert: ResourceUnhealthy, labels: {kind: NodeOverlay, name: prices}, fires: [20m, 30m], mentions: another overlay}
- {alert: ResourceUnhealthy, labels: {kind: CapacityBuffer, name: spare}, fires: [20m, 30m], mentions: not found}
