story: >-
  A new nodegroup is CREATING for an hour. It has no Ready condition for 40 minutes, and then CAPA's wait runs out,
  which is slow, not failed. One ProvisioningStuck, timed from its creation.
crds: 2024
until: 85m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
- at: 5m
  apply:
  - use: of-machine-pool
    born: "@now"
    with: {spec.eksNodegroupName: fleet_prod-general-nodes, status.ready: false, status.conditions: [IAMNodegroupRolesReady=True]}
  - use: machine-pool
    born: "@now"
    with:
      spec.providerIDList: null
      status: {replicas: null, readyReplicas: null, availableReplicas: null, nodeRefs: null, infrastructureReady: false}
      v1beta1.conditions:
      - {type: ReplicasReady, remove: true}
      - Ready=False Info WaitingForInfrastructure
      - InfrastructureReady=False Info WaitingForInfrastructure
- at: 45m
  patch:
  - use: nodegroup-fails
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": ResourceNotReady: exceeded wait
        attempts'
  - MachinePool prod-general:
      v1beta1.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed @now: 1 of 2 completed
      - InfrastructureReady=False Error EKSNodegroupReconciliationFailed @now: 1 of 2 completed
- at: 65m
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
expect:
- {alert: ProvisioningStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [35m, 45m], resolves: [65m, 75m]}
