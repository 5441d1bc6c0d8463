story: >-
  A ROSA machine pool's upgrade is scheduled at minute 5, starts at minute 11 and ends at minute 90. The change of
  reason restarts the condition's time, but it is one update.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools, with: {spec: {controlPlaneRef: {kind: ROSAControlPlane}, infrastructureRef: {kind: ROSACluster}}}}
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
      status.conditions: [Ready=True, RosaMachinePoolReady=True, RosaMachinePoolUpgrading=False Info upgraded]
  - {use: machine-pool, infrastructure: ROSAMachinePool, with: {spec.template.spec.version: null}}
- at: 5m
  patch:
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - RosaMachinePoolUpgrading=True scheduled: Upgrading to version 4.17.10
- at: 11m
  patch:
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - RosaMachinePoolUpgrading=True started @now: Upgrading to version 4.17.10
- at: 90m
  patch:
  - ROSAMachinePool prod-general-nodes: {status.conditions: [RosaMachinePoolUpgrading=False Info upgraded]}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: ROSAMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [90m, 100m], mentions: "4.17.10"}
