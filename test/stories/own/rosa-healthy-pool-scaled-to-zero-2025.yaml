story: >-
  A spare ROSA pool is scaled to zero for the night. CAPA's IsNodePoolReady is false for a pool of no replicas, so
  RosaMachinePoolReady stays False, Info, with no reason, until it is scaled up. The pool is as its owner wants it.
  Nothing fires.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools, with: {spec.controlPlaneRef.kind: ROSAControlPlane, spec.infrastructureRef.kind: ROSACluster}}
  - use: owned
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: ROSAControlPlane
    name: prod-cp
    short: rosacp
    with:
      spec.version: 4.17.10
      status: {ready: true, initialized: true}
      status.conditions: [ROSAControlPlaneReady=True, ROSAControlPlaneValid=True, ROSAControlPlaneUpgrading=False Info upgraded]
  - use: of-machine-pool
    kind: ROSAMachinePool
    short: rosamp
    with:
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02']
      status: {ready: true, replicas: 2}
      status.conditions: [Ready=True, RosaMachinePoolReady=True, RosaMachinePoolUpgrading=False Info upgraded]
  - {use: machine-pool, infrastructure: ROSAMachinePool, with: {spec.template.spec.version: null}}
- at: 5m
  patch:
  - {MachinePool prod-general: {generation: 2, spec.replicas: 0}}
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - {type: Ready, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
      - {type: RosaMachinePoolReady, status: 'False', severity: Info, lastTransitionTime: '@now'}
  - MachinePool prod-general:
      v1beta1.conditions:
      - {type: Ready, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
      - {type: InfrastructureReady, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
- at: 9m
  patch:
  - {ROSAMachinePool prod-general-nodes: {metadata.generation: 2, spec.providerIDList: null, status.replicas: 0}}
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: null
      status: {replicas: 0, readyReplicas: 0, availableReplicas: 0, nodeRefs: null}
- {at: 60m, restart: true}
expect: []
