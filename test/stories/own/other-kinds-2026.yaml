story: >-
  Kinds that stand apart: a Fargate profile that cannot be created, an address claim on an exhausted pool, a conflicting
  NodeOverlay and a CapacityBuffer whose template is missing each alert once. A buffer that is merely empty, and a
  Machine in a slow in-place update, are silent.
crds: 2026
until: 50m
steps:
- at: 5m
  apply:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSFargateProfile
    metadata: {name: jobs, namespace: fleet, uid: uid-jobs, creationTimestamp: "@now"}
    spec: {clusterName: prod}
    status:
      ready: false
      conditions:
      - Ready=False Error IAMFargateRolesReconciliationFailed: 0 of 2 completed
      - IAMFargateRolesReady=False Error IAMFargateRolesReconciliationFailed: fargate role does not exist
  - apiVersion: ipam.cluster.x-k8s.io/v1beta2
    kind: IPAddressClaim
    metadata: {name: vm-0, namespace: fleet, uid: uid-vm-0, creationTimestamp: "@now"}
    status:
      conditions:
      - Ready=False PoolExhausted: no address is left
  - apiVersion: karpenter.sh/v1alpha1
    kind: NodeOverlay
    metadata: {name: prices, uid: uid-prices, creationTimestamp: "@now"}
    status:
      conditions:
      - ValidationSucceeded=False Conflict: conflict with another overlay
      - Ready=False UnhealthyDependents: ValidationSucceeded=False
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    metadata: {name: spare, namespace: fleet, uid: uid-spare, creationTimestamp: "@now"}
    status:
      conditions:
      - ReadyForProvisioning=False PodTemplateNotFound: pod template spare not found
      - Provisioning=False NotReadyForProvisioning
  - apiVersion: autoscaling.x-k8s.io/v1beta1
    kind: CapacityBuffer
    metadata: {name: empty, namespace: fleet, uid: uid-empty, creationTimestamp: "@now"}
    status: {conditions: [ReadyForProvisioning=True Resolved, Provisioning=False BufferEmpty]}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: web-1, namespace: fleet, uid: uid-web-1, creationTimestamp: "@-72h"}
    spec: {clusterName: prod}
    status:
      nodeRef: {name: ip-10-0-1-1}
      conditions:
      - Updating=True InPlaceUpdating @5m
      - Ready=False NotReady @5m: "* Updating: In-place update in progress"
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSFargateProfile, name: jobs, cluster_name: prod}, fires: [15m, 25m], mentions: role does not exist}
- {alert: ProvisioningFailed, labels: {kind: IPAddressClaim, name: vm-0}, fires: [15m, 25m], mentions: no address is left}
- {alert: ResourceUnhealthy, labels: {kind: NodeOverlay, name: prices}, fires: [20m, 30m], mentions: another overlay}
- {alert: ResourceUnhealthy, labels: {kind: CapacityBuffer, name: spare}, fires: [20m, 30m], mentions: not found}
