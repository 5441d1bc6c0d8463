story: >-
  EKS refuses to create a nodegroup in a running cluster. It has never been up, so this is ProvisioningFailed on the AWS
  pool, and its MachinePool stays silent past its own half hour.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: eks-control-plane
- at: 5m
  apply:
  - use: nodegroup
    born: "@now"
    with:
      spec.providerIDList: null
      status: {replicas: null, ready: false}
      status.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed: "failed to create nodegroup: failed to create nodegroup: operation error EKS:
            CreateNodegroup, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: The requested
            instance type g7.huge is not valid"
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
      - Ready=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed
      - InfrastructureReady=False Error EKSNodegroupReconciliationFailed: 1 of 2 completed
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkersAvailable=Unknown AvailableUnknown: "* MachinePool prod-general: Condition Available not yet reported"
      - Available=Unknown AvailableUnknown: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported"
- at: 6m
  every: 1m
  through: 49m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to create nodegroup: failed to create nodegroup: operation error EKS:
            CreateNodegroup, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, InvalidParameterException: The
            requested instance type g7.huge is not valid"
- at: 50m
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
- {alert: ProvisioningFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [15m, 25m], resolves: [50m, 60m], mentions: g7.huge}
