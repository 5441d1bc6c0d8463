story: >-
  An AMI update fails for ever. CAPA's credentials expire during the second attempt, so it submits nothing for 100
  minutes, and then goes on. The trouble never ended: one unbroken page.
crds: 2026
until: 190m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 29m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
- at: 40m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": operation error EKS: DescribeNodegroup, https response error StatusCode: 403, RequestID: 5d1c7e0a, api
      error ExpiredTokenException: The security token included in the request is expired"}
- at: 40m
  every: 2m
  through: 139m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 0 of 2 completed
      - IAMNodegroupRolesReady=False Error IAMNodegroupRolesReconciliationFailed @now: "operation error IAM: GetRole, https response error
            StatusCode: 403, RequestID: 8df6ae${minute}, api error ExpiredToken: The security token included in the request is expired"
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - Ready=False Error VpcReconciliationFailed: 1 of 2 completed
      - VpcReady=False Error VpcReconciliationFailed @now: "operation error EC2: DescribeVpcs, https response error StatusCode: 400,
            RequestID: caa66a${minute}, api error RequestExpired: Request has expired."
- {at: 89m, delete: [Event prod-general-nodes.1]}
- at: 140m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 3, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [IAMNodegroupRolesReady=True]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, VpcReady=True]}
  - use: nodegroup-and-pool-recover
- at: 164m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 4, born: "@5m"}
- at: 188m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 5, born: "@5m"}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [29m, 39m]}
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [55m, 65m], resolves: [140m, 150m]}
