story: >-
  CAPA makes the cluster's IAM role and calls CreateCluster before IAM has spread it, so the first call is refused. The
  retry is accepted, which sets EKSControlPlaneCreating, and blocks in the wait with the old error still on the
  condition. The cluster is up after 13 minutes.
crds: 2026
until: 50m
steps:
- at: 2m
  apply:
  - use: cluster-without-workers
    born: '@now'
    with:
      status.initialization.controlPlaneInitialized: null
      v1beta1.conditions:
      - Ready=False Info WaitingForControlPlane
      - ControlPlaneReady=False Info WaitingForControlPlane
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized
      v1beta2.conditions:
      - {ControlPlaneInitialized=False NotInitialized: Control plane not yet initialized}
      - {ControlPlaneAvailable=False NotAvailable: Control plane not yet initialized}
      - {RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed}
      - {Available=False NotAvailable: '* ControlPlaneAvailable: Control plane not yet initialized'}
  - use: eks-control-plane
    born: '@now'
    with:
      status: {initialized: null, version: null, ready: false}
      status.conditions: [{type: Ready, remove: true}, {type: EKSControlPlaneReady, remove: true}, {type: EKSControlPlaneCreating, remove: true}]
- at: 5m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed to create cluster: failed to create EKS cluster: operation
            error EKS: CreateCluster, https response error StatusCode: 400, RequestID: 7be04c${minute}, InvalidParameterException: Role with arn:
            arn:aws:iam::111122223333:role/prod-iam-service-role, could not be assumed because it does not exist or the trusted entity is not correct"
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: 5 of 7 completed}
- {at: 5m10s, patch: [{AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneCreating=True]}}]}
- at: 18m
  patch:
  - AWSManagedControlPlane prod-cp:
      status: {ready: true, initialized: true, version: '1.33'}
      status.conditions: [Ready=True, EKSControlPlaneReady=True, EKSControlPlaneCreating=False Info created]
  - Cluster prod:
      status.initialization.controlPlaneInitialized: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - Available=True Available
expect: []
