story: >-
  An AKS control plane and its pool are raised together. Azure refuses the pool until three minutes after the control plane
  is upgraded, and then updates it. The exporter restarts in those three minutes. Nothing fires.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: owned
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureManagedControlPlane
    name: prod-cp
    short: amcp
    with: {spec.version: v1.31.2, status: {ready: true, initialized: true, version: v1.31.2}, status.conditions: [Ready=True, ManagedClusterRunning=True]}
  - use: of-machine-pool
    kind: AzureManagedMachinePool
    with: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, status.ready: true, status.conditions: [Ready=True, AgentPoolsReady=True]}
  - {use: machine-pool, infrastructure: AzureManagedMachinePool}
- at: 5m
  patch:
  - AzureManagedControlPlane prod-cp: {spec.version: v1.32.3, status.conditions: [Ready=False Info Updating, ManagedClusterRunning=False Info Updating: managedcluster updating]}
  - {use: pool-asks-for, version: v1.32.3}
  - AzureManagedMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error Failed: &early "agentpools failed to create or update. err: resource is not Ready: the pool's version is above the control plane's"
      - AgentPoolsReady=False Error Failed: *early
- {at: 25m, patch: [AzureManagedControlPlane prod-cp: {status.version: v1.32.3, status.conditions: [Ready=True, ManagedClusterRunning=True]}]}
- {at: 26m, restart: true}
- {at: 28m, patch: [AzureManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Info Updating @now, AgentPoolsReady=False Info Updating @now]}]}
- {at: 50m, patch: [AzureManagedMachinePool prod-general-nodes: {status.conditions: [Ready=True, AgentPoolsReady=True]}]}
expect: []
