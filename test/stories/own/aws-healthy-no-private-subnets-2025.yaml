story: >-
  A managed VPC with only public subnets has NatGatewaysReady False for good, and so have the AWSCluster's Ready and the
  Cluster's mirrors. The cluster works, and nothing fires.
crds: 2025
until: 50m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
    with:
      v1beta1.conditions:
      - Ready=False Warning NatGatewaysReconciliationFailed: 4 of 5 completed
      - InfrastructureReady=False Warning NatGatewaysReconciliationFailed: 4 of 5 completed
      v1beta2.conditions:
      - InfrastructureReady=False NatGatewaysReconciliationFailed: 4 of 5 completed
      - Available=False NotAvailable: "* InfrastructureReady: 4 of 5 completed"
  - use: aws-cluster
    with:
      status.conditions:
      - Ready=False Warning NatGatewaysReconciliationFailed: 4 of 5 completed
      - SubnetsReady=True
      - ClusterSecurityGroupsReady=True
      - LoadBalancerReady=True
      - NatGatewaysReady=False Warning NatGatewaysReconciliationFailed: No private subnets available, skipping NAT gateways
expect: []
