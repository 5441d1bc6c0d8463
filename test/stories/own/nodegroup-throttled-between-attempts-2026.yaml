story: >-
  An AMI update fails for ever. After the second attempt, EKS throttles CAPA's reads for 20 minutes before it can submit
  again. One unbroken page, and no second alert.
crds: 2026
until: 130m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 29m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
- at: 52m
  every: 2m
  through: 70m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to describe nodegroup: failed to describe nodegroup: operation error EKS:
      DescribeNodegroup, exceeded maximum number of attempts, 3, https response error StatusCode: 429, RequestID: 5d1c7e${minute}, api error
      TooManyRequestsException: Too Many Requests"}
- at: 72m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 3, born: "@5m"}
  patch:
  - use: nodegroup-and-pool-recover
- at: 96m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 4, born: "@5m"}
- at: 120m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 5, born: "@5m"}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [29m, 39m]}
