apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: "2026-01-01T00:00:00Z"
    name: shop
    namespace: prod
  status:
    initialization:
      controlPlaneInitialized: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    creationTimestamp: "2026-01-01T00:00:00Z"
    name: workers
    namespace: prod
  spec:
    clusterName: shop
    replicas: 3
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-03-01T10:00:00Z"
      reason: RollingOut
      status: "True"
      type: RollingOut
    replicas: 4
    upToDateReplicas: 1
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: "2026-01-01T00:00:00Z"
    deletionTimestamp: "2026-03-01T10:30:00Z"
    labels:
      cluster.x-k8s.io/cluster-name: shop
      cluster.x-k8s.io/deployment-name: workers
    name: workers-x7k2p
    namespace: prod
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T10:30:00Z"
      message: |-
        Drain not completed yet:
        ---
        - Pod shop/café-0: its disruption budget allows no eviction, password=hunter2
      reason: DrainingNode
      status: "True"
      type: Deleting
    deletion:
      nodeDrainStartTime: "2026-03-01T10:30:00Z"
    nodeRef:
      name: ip-10-0-1-7
- apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata:
    creationTimestamp: "2026-01-01T00:00:00Z"
    name: batch
  spec:
    template:
      spec:
        nodeClassRef:
          group: karpenter.k8s.aws
          kind: EC2NodeClass
          name: gpu
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T11:59:00Z"
      reason: NodeClassNotReady
      status: "False"
      type: NodeClassReady
- apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata:
    creationTimestamp: "2026-01-01T00:00:00Z"
    name: gpu
  status:
    conditions:
    - lastTransitionTime: "2026-03-01T11:59:00Z"
      message: SubnetSelector did not match any Subnets
      reason: SubnetsNotFound
      status: "False"
      type: SubnetsReady
    - lastTransitionTime: "2026-03-01T11:59:00Z"
      reason: UnhealthyDependents
      status: "False"
      type: Ready
- apiVersion: v1
  kind: Pod
  metadata:
    name: not-watched
    namespace: prod
kind: List
metadata:
  resourceVersion: ""
