story: >-
  A new pool names an IAM role that does not exist. Its own condition fails, and so does the control plane's, because
  CAPA maps every pool's role into aws-auth. Both name the role. One cause: one alert, on the pool.
crds: 2026
until: 70m
steps:
- {at: 0m, apply: [{use: cluster-of-pools}, {use: eks-control-plane, with: {status.conditions: [IAMAuthenticatorConfigured=True]}}]}
- at: 5m
  apply:
  - use: of-machine-pool
    born: '@now'
    with:
      spec.roleName: prod-nodez
      status.ready: false
      status.conditions:
      - {Ready=False Error IAMNodegroupRolesReconciliationFailed: 0 of 1 completed}
      - {IAMNodegroupRolesReady=False Error IAMNodegroupRolesReconciliationFailed: the specified nodegroup role couldn't be found}
  - use: machine-pool
    born: '@now'
    with:
      spec.providerIDList: null
      status:
        replicas: null
        readyReplicas: null
        availableReplicas: null
        nodeRefs: null
        upToDateReplicas: null
        versions: null
        initialization: {infrastructureProvisioned: false}
      v1beta1.readyReplicas: null
      v1beta1.conditions:
      - {type: ReplicasReady, remove: true}
      - Ready=False Info WaitingForInfrastructure
      - InfrastructureReady=False Info WaitingForInfrastructure
- at: 9m
  every: 1m
  through: 44m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
      - IAMAuthenticatorConfigured=False Error IAMAuthenticatorConfigurationFailed @now: "failed to get ARN for role prod-nodez: unable to get role:
            operation error IAM: GetRole, https response error StatusCode: 404, RequestID: 7be04c${minute}, NoSuchEntity: The role with name
            prod-nodez cannot be found."
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
- at: 45m
  patch:
  - {AWSManagedMachinePool prod-general-nodes: {status.conditions: [IAMNodegroupRolesReady=True]}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, IAMAuthenticatorConfigured=True]}}
  - {Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}}
- at: 48m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02']
      status.replicas: 2
      status.ready: true
      status.conditions: [Ready=True, EKSNodegroupReady=True, IAMNodegroupRolesReady=True]
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02']
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}]
      spec.replicas: 2
      status: {replicas: 2, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2}
      v1beta1.readyReplicas: 2
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}]
      status.initialization.infrastructureProvisioned: true
      v1beta1.conditions: [Ready=True, InfrastructureReady=True, ReplicasReady=True]
expect:
- alert: ProvisioningFailed
  labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}
  fires: [15m, 20m]
  resolves: [45m, 56m]
  mentions: role
