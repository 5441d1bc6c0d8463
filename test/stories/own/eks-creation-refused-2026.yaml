story: >-
  EKS refuses to create a cluster for 45 minutes. The control plane is the cause; the Cluster, the MachinePool and the
  AWS pool wait for it, and get their own time once it is up.
crds: 2026
until: 95m
steps:
- at: 5m
  apply:
  - use: cluster-of-pools
    born: "@now"
    with:
      status.initialization.controlPlaneInitialized: null
      v1beta1.conditions:
      - Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
      - ControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized: Waiting for control plane provider to indicate the control plane has
            been initialized
      v1beta2.conditions:
      - ControlPlaneInitialized=False NotInitialized: Control plane not yet initialized
      - ControlPlaneAvailable=False NotAvailable: Control plane not yet initialized
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
      - Available=False NotAvailable: "* ControlPlaneAvailable: Control plane not yet initialized"
  - use: eks-control-plane
    born: "@now"
    with:
      status: {initialized: null, version: null, ready: false}
      status.conditions:
      - {type: EKSControlPlaneCreating, remove: true}
      - Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: "failed to create cluster: operation error EKS: CreateCluster, https response
            error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, UnsupportedAvailabilityZoneException: EKS does not support creating control
            plane instances in us-east-1e"
  - {use: nodegroup, born: "@now", with: {status: null, spec.providerIDList: null}}
  - use: machine-pool
    born: "@now"
    with:
      spec.providerIDList: null
      status.replicas: null
      status.readyReplicas: null
      status.availableReplicas: null
      status.nodeRefs: null
      status.upToDateReplicas: null
      status.versions: null
      status.initialization.infrastructureProvisioned: false
      v1beta1.readyReplicas: null
      v1beta1.conditions:
      - {type: ReplicasReady, remove: true}
      - Ready=False Info WaitingForInfrastructure
      - InfrastructureReady=False Info WaitingForInfrastructure
- at: 6m
  every: 1m
  through: 49m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed to create cluster: operation error EKS: CreateCluster, https
            response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, UnsupportedAvailabilityZoneException: EKS does not support
            creating control plane instances in us-east-1e"
- at: 50m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=False Info WaitingForControlPlane @now, ControlPlaneReady=False Info WaitingForControlPlane @now]}
  - AWSManagedControlPlane prod-cp:
      status.conditions: [{type: Ready, remove: true}, {type: EKSControlPlaneReady, remove: true}, EKSControlPlaneCreating=True]
- at: 59m
  patch:
  - Cluster prod:
      status.initialization.controlPlaneInitialized: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - Available=Unknown AvailableUnknown: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported"
  - use: eks-control-plane-recovers
    with: {status: {ready: true, initialized: true, version: "1.33"}, status.conditions: [EKSControlPlaneCreating=False Info created]}
  - AWSManagedMachinePool prod-general-nodes: {status.conditions: [IAMNodegroupRolesReady=True]}
- at: 68m
  patch:
  - use: nodegroup-recovers
    with:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      status: {ready: true, replicas: 2}
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: *instances
      status.initialization.infrastructureProvisioned: true
      status.replicas: 2
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}]
      status.readyReplicas: 2
      status.availableReplicas: 2
      status.upToDateReplicas: 2
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}]
      v1beta1.readyReplicas: 2
      v1beta1.conditions: [Ready=True, InfrastructureReady=True, ReplicasReady=True]
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [15m, 25m], resolves: [50m, 60m], mentions: us-east-1e}
