story: >-
  A cluster is deleted, but has a nodegroup that someone made in the console. CAPA writes no condition for that, only
  the Warning Event FailedDeleteEKSCluster at each retry. One DeletionStuck on the control plane, in the controller's
  words.
crds: 2026
until: 90m
steps:
- {at: 0m, apply: [{use: cluster-without-workers}, {use: eks-control-plane}]}
- at: 5m
  patch:
  - Cluster prod:
      generation: 2
      metadata.deletionTimestamp: '@now'
      v1beta2.conditions: [{Deleting=True WaitingForControlPlaneDeletion: Waiting for AWSManagedControlPlane to be deleted}]
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 2, metadata.deletionTimestamp: '@now'}}
- at: 5m
  every: 10m
  through: 85m
  apply:
  - use: eks-control-plane-event
    id: 'at-${minute}'
    type: Warning
    reason: FailedDeleteEKSCluster
    message: "Failed to delete EKS cluster fleet_prod-cp: failed to request delete of eks cluster fleet_prod-cp: operation error EKS: DeleteCluster,
        https response error StatusCode: 409, RequestID: 7be04c${minute}, ResourceInUseException: Cluster has nodegroups attached"
expect:
- {alert: DeletionStuck, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [65m, 70m], mentions: nodegroups attached}
