story: >-
  The way to ROSA's API breaks for ten minutes, just as a pool is resized. The write times out; the retries then fail at
  their first read, which changes no condition. Nothing was refused and the resize goes through, so nothing fires.
crds: 2026
until: 45m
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
      status: {ready: true, initialized: true, version: 4.17.10}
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
  - {MachinePool prod-general: {generation: 2, spec.replicas: 3}}
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - {Ready=False Error ReconciliationFailed: 0 of 1 completed}
      - RosaMachinePoolReady=False Error ReconciliationFailed: "failed to update ROSAMachinePool: can't send request: Patch
            \"https://api.example/api/clusters_mgmt/v1/clusters/2f9k/node_pools/general\": dial tcp 203.0.113.7:443: i/o timeout"
  - MachinePool prod-general:
      v1beta1.conditions:
      - {Ready=False Error ReconciliationFailed: 0 of 1 completed}
      - {InfrastructureReady=False Error ReconciliationFailed: 0 of 1 completed}
- at: 15m
  patch:
  - ROSAMachinePool prod-general-nodes:
      status.conditions:
      - {type: Ready, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
      - {type: RosaMachinePoolReady, status: 'False', severity: Info, lastTransitionTime: '@now'}
  - MachinePool prod-general:
      v1beta1.conditions:
      - {type: Ready, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
      - {type: InfrastructureReady, status: 'False', severity: Info, message: 0 of 1 completed, lastTransitionTime: '@now'}
- at: 19m
  patch:
  - ROSAMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status.replicas: 3
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee01', 'aws:///eu-west-1a/i-0c0ffee02', 'aws:///eu-west-1a/i-0c0ffee03']
      status: {replicas: 3, readyReplicas: 3, availableReplicas: 3}
  - {ROSAMachinePool prod-general-nodes: {status.conditions: [Ready=True, RosaMachinePoolReady=True]}}
  - {use: pool-sees-recovery}
expect: []
