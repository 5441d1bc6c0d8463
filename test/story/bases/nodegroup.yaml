# EKS managed nodegroups. The MachinePool prod-general has the AWSManagedMachinePool prod-general-nodes.
apply:
  # A healthy EKS cluster with one nodegroup of two instances. Its control plane may be a minor version ahead.
  cluster-with-nodegroup:
    params: {controlPlaneMinor: "${minor}"}
    is:
    - use: cluster-of-pools
    - {use: eks-control-plane, minor: "${controlPlaneMinor}"}
    - use: nodegroup
    - use: machine-pool

  nodegroup:
    params: &pool
      pool: ${cluster}-general
      instances: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      replicas: 2
    is:
    - use: of-machine-pool
      with:
        spec: {eksNodegroupName: "${namespace}_${pool}-nodes", providerIDList: "${instances}"}
        status: {ready: true, replicas: "${replicas}"}
        status.conditions: [Ready=True, EKSNodegroupReady=True, IAMNodegroupRolesReady=True]

  # What a MachinePool owns, without a status.
  of-machine-pool:
    params: {pool: "${cluster}-general", kind: AWSManagedMachinePool, short: awsmmp}
    is:
    - {use: owned, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, name: "${pool}-nodes", ownerKind: MachinePool, owner: "${pool}", ownerShort: mp}

  machine-pool:
    params: {<<: *pool, infrastructure: AWSManagedMachinePool}
    is:
    - use: pool
      kind: MachinePool
      name: ${pool}
      short: mp
      with:
        spec: {replicas: "${replicas}", providerIDList: "${instances}"}
        spec.template.spec: {version: "v${minor}.0", infrastructureRef: {kind: "${infrastructure}", name: "${pool}-nodes"}}
        status: {replicas: "${replicas}", readyReplicas: "${replicas}", availableReplicas: "${replicas}"}
        status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}]
        v1beta1.readyReplicas: ${replicas}
        v1beta1.conditions: [Ready=True, ReplicasReady=True, BootstrapReady=True, InfrastructureReady=True]
        v1beta2.conditions: [Paused=False NotPaused]
        in 2024 2025:
          spec.template.spec.infrastructureRef.apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          status: {bootstrapReady: true, infrastructureReady: true}
        in 2026:
          spec.template.spec.infrastructureRef.apiGroup: infrastructure.cluster.x-k8s.io
          status.initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
          status.upToDateReplicas: ${replicas}
          status.versions: [{version: "v${minor}.7-eks-4f2d9aa", replicas: "${replicas}"}]

  # CAPA's Event for an update that EKS has accepted. A repeat has the same id and born, and a higher count.
  update-submitted:
    params: {pool: "${cluster}-general", to: ~, id: 1, count: 1, born: "@now"}
    is:
    - use: nodegroup-event
      reason: SuccessfulUpdateEKSNodegroup
      message: Updated EKS nodegroup ${namespace}_${cluster}-cp to ${to}

  nodegroup-event:
    params: {pool: "${cluster}-general", type: Normal, reason: ~, message: ~, id: 1, count: 1, born: "@now"}
    is:
    - {use: event, apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: "${pool}-nodes", short: awsmmp}

  eks-control-plane-event:
    params: {type: Normal, reason: ~, message: ~, id: 1, count: 1, born: "@now"}
    is:
    - {use: event, apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: "${cluster}-cp", short: awsmcp}

  event:
    params: {apiVersion: ~, kind: ~, name: ~, short: ~, type: Normal, reason: ~, message: ~, id: 1, count: 1, born: "@now"}
    is:
    - apiVersion: v1
      kind: Event
      metadata: {name: "${name}.${id}", namespace: "${namespace}", creationTimestamp: "${born}"}
      involvedObject: {apiVersion: "${apiVersion}", kind: "${kind}", namespace: "${namespace}", name: "${name}", uid: "uid-${short}-${name}"}
      type: ${type}
      reason: ${reason}
      message: ${message}
      count: ${count}
      firstTimestamp: ${born}
      lastTimestamp: "@now"

patch:
  nodegroup-fails:
    params: {pool: "${cluster}-general", message: ~}
    is:
    - AWSManagedMachinePool ${pool}-nodes:
        status.conditions:
        - Ready=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed
        - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: ${message}

  nodegroup-recovers:
    params: &named {pool: "${cluster}-general"}
    is:
    - AWSManagedMachinePool ${pool}-nodes: {status.conditions: [Ready=True, EKSNodegroupReady=True]}

  pool-sees-failure:
    params: *named
    is:
    - MachinePool ${pool}:
        v1beta1.conditions:
        - Ready=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed
        - InfrastructureReady=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed

  pool-sees-recovery:
    params: *named
    is:
    - MachinePool ${pool}: {v1beta1.conditions: [Ready=True, InfrastructureReady=True]}

  nodegroup-and-pool-fail:
    params: {<<: *named, message: ~}
    is: [{use: nodegroup-fails}, {use: pool-sees-failure}]

  nodegroup-and-pool-recover:
    params: *named
    is: [{use: nodegroup-recovers}, {use: pool-sees-recovery}]

  pool-asks-for:
    params: {<<: *named, version: ~, generation: 2}
    is:
    - MachinePool ${pool}: {generation: "${generation}", spec.template.spec.version: "${version}"}
