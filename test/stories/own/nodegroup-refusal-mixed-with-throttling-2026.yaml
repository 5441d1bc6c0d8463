story: >-
  EKS refuses an AMI, and CAPA's quick retries are throttled for one minute in every three. One page that does not flap,
  and no warning beside it.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 5m
  every: 3m
  through: 59m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e${minute}, InvalidParameterException: Requested release
      version is not valid for kubernetes version"}
- at: 6m
  every: 3m
  through: 60m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e${minute}, InvalidParameterException: Requested release
      version is not valid for kubernetes version"}
- at: 7m
  every: 3m
  through: 58m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS:
      UpdateNodegroupVersion, exceeded maximum number of attempts, 3, https response error StatusCode: 429, RequestID: 5d1c7e${minute}, api
      error TooManyRequestsException: Too Many Requests"}
- at: 61m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260415}
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 20m], resolves: [61m, 71m]}
