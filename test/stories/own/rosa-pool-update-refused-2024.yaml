story: >-
  ROSA refuses a change to a machine pool. This release spells the condition RosaMchinePoolReady.
crds: 2024
until: 60m
steps:
- at: 0m
  apply:
  - {use: cluster, with: {spec: {controlPlaneRef: {kind: ROSAControlPlane}, infrastructureRef: {kind: ROSACluster}}}}
  - use: owned
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: ROSAControlPlane
    name: prod-cp
    short: rosacp
    with:
      spec.version: "4.17.10"
      status: {ready: true, initialized: true}
      status.conditions: [ROSAControlPlaneReady=True, ROSAControlPlaneValid=True, ROSAControlPlaneUpgrading=False Info upgraded]
  - use: of-machine-pool
    kind: ROSAMachinePool
    short: rosamp
    with:
      spec.providerIDList: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]
      status: {ready: true, replicas: 2}
      status.conditions: [Ready=True, RosaMchinePoolReady=True, RosaMchinePoolUpgrading=False Info upgraded]
  - {use: machine-pool, infrastructure: ROSAMachinePool}
- at: 5m
  patch:
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error ReconciliationFailed: 0 of 1 completed
      - RosaMchinePoolReady=False Error ReconciliationFailed: "failed to update ROSAMachinePool: status is 400, identifier is '400', code
            is 'CLUSTERS-MGMT-400': Invalid taint effect"
  - MachinePool prod-general:
      v1beta1.conditions:
      - Ready=False Error ReconciliationFailed: 0 of 1 completed
      - InfrastructureReady=False Error ReconciliationFailed: 0 of 1 completed
- at: 40m
  patch:
  - ROSAMachinePool prod-general-nodes: {status.conditions: [Ready=True, RosaMchinePoolReady=True]}
  - use: pool-sees-recovery
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: ROSAMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "Invalid taint effect"}
