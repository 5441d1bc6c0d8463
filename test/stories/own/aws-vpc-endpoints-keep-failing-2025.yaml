story: >-
  VpcEndpointsReadyCondition fails with a new request id at each retry, so the error is live and alerts. This release
  never sets it True: the alert ends some time after the retries stop at minute 45.
crds: 2025
until: 90m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: aws-cluster, with: {status.conditions: [SubnetsReady=True, ClusterSecurityGroupsReady=True, LoadBalancerReady=True]}}
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Error VpcEndpointsReconciliationFailed: 4 of 5 completed
      - InfrastructureReady=False Error VpcEndpointsReconciliationFailed: 4 of 5 completed
      v1beta2.conditions:
      - InfrastructureReady=False VpcEndpointsReconciliationFailed: 4 of 5 completed
      - Available=False NotAvailable: "* InfrastructureReady: 4 of 5 completed"
  - AWSCluster prod:
      status.conditions:
      - Ready=False Error VpcEndpointsReconciliationFailed: 4 of 5 completed
      - VpcEndpointsReadyCondition=False Error VpcEndpointsReconciliationFailed: "failed to create vpc endpoint: VpcEndpointLimitExceeded: The maximum number
            of VPC endpoints has been reached.\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 6m
  every: 1m
  through: 45m
  patch:
  - AWSCluster prod:
      status.conditions:
      - VpcEndpointsReadyCondition=False Error VpcEndpointsReconciliationFailed @now: "failed to create vpc endpoint: VpcEndpointLimitExceeded: The maximum
            number of VPC endpoints has been reached.\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSCluster, name: prod}, fires: [20m, 30m], resolves: [45m, 80m], mentions: VpcEndpointLimitExceeded}
