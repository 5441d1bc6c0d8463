story: >-
  A new EKS cluster takes 24 minutes and its nodegroup 19 more. The pool is 43 minutes old when it is first ready, but
  the wait for its cluster does not count, also after a restart.
crds: 2025
until: 80m
steps:
- at: 2m
  apply:
  - use: cluster-of-pools
    born: "@now"
    with:
      status.controlPlaneReady: null
      v1beta1.conditions:
      - Ready=False Info WaitingForControlPlane
      - ControlPlaneReady=False Info WaitingForControlPlane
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
      status.conditions: [{type: Ready, remove: true}, {type: EKSControlPlaneReady, remove: true}, EKSControlPlaneCreating=True]
  - {use: nodegroup, born: "@now", with: {status: null, spec.providerIDList: null}}
  - use: machine-pool
    born: "@now"
    with:
      spec.providerIDList: null
      status: {replicas: null, readyReplicas: null, availableReplicas: null, nodeRefs: null, infrastructureReady: false}
      v1beta1.conditions:
      - {type: ReplicasReady, remove: true}
      - Ready=False Info WaitingForInfrastructure
      - InfrastructureReady=False Info WaitingForInfrastructure
- at: 26m
  patch:
  - Cluster prod:
      status.controlPlaneReady: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - Available=Unknown AvailableUnknown: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported"
  - use: eks-control-plane-recovers
    with: {status: {ready: true, initialized: true, version: "1.31"}, status.conditions: [EKSControlPlaneCreating=False Info created]}
  - AWSManagedMachinePool prod-general-nodes: {status.ready: false, status.conditions: [IAMNodegroupRolesReady=True]}
- {at: 36m, restart: true}
- at: 45m
  patch:
  - use: nodegroup-recovers
    with:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      status: {ready: true, replicas: 2}
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: *instances
      status.infrastructureReady: true
      status.replicas: 2
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}]
      status.readyReplicas: 2
      status.availableReplicas: 2
      v1beta1.conditions: [Ready=True, InfrastructureReady=True, ReplicasReady=True]
expect: []
