story: >-
  Two passing errors of yesterday remain on a working AWSCluster, because this release never sets
  VpcEndpointsReadyCondition or S3BucketCreated True. The first holds Ready False, up to the Cluster. Their request ids
  stand still, so they are stale. A third at minute 5 is as brief. Nothing fires.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
    with:
      v1beta1.conditions:
      - Ready=False Error VpcEndpointsReconciliationFailed @-24h: 4 of 5 completed
      - InfrastructureReady=False Error VpcEndpointsReconciliationFailed @-24h: 4 of 5 completed
  - use: aws-cluster
    with:
      status.conditions:
      - Ready=False Error VpcEndpointsReconciliationFailed @-24h: 4 of 5 completed
      - SubnetsReady=True
      - ClusterSecurityGroupsReady=True
      - LoadBalancerReady=True
      - VpcEndpointsReadyCondition=False Error VpcEndpointsReconciliationFailed @-24h: "failed to describe vpc endpoints: RequestLimitExceeded: Request limit
            exceeded.\n\tstatus code: 503, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4daa"
      - S3BucketCreated=False Error S3BucketCreationFailed @-24h: "ensuring bucket exists: OperationAborted: A conflicting conditional operation is in
            progress\n\tstatus code: 409, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4dbb"
- at: 5m
  patch:
  - AWSCluster prod:
      status.conditions:
      - SecondaryCidrsReady=False Error SecondaryCidrReconciliationFailed: "RequestLimitExceeded: Request limit exceeded.\n\tstatus code: 503, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4dcc"
- {at: 30m, restart: true}
expect: []
