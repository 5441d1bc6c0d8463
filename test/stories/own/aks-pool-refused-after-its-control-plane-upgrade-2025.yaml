story: >-
  An AKS control plane and its pool are raised together. Azure refuses the pool while the control plane is upgraded, which
  is no fault. It goes on refusing it afterwards, for a quota. One page, which outlasts a restart, until the quota is raised.
crds: 2025
until: 90m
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
- at: 27m
  patch:
  - AzureManagedMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error Failed @now: &quota "agentpools failed to create or update. err: resource is not Ready: QuotaExceeded"
      - AgentPoolsReady=False Error Failed @now: *quota
- {at: 45m, restart: true}
- {at: 55m, patch: [AzureManagedMachinePool prod-general-nodes: {status.conditions: [Ready=False Info Updating @now, AgentPoolsReady=False Info Updating @now]}]}
- {at: 75m, patch: [AzureManagedMachinePool prod-general-nodes: {status.conditions: [Ready=True, AgentPoolsReady=True]}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AzureManagedMachinePool}, fires: [30m, 40m], resolves: [55m, 65m], mentions: QuotaExceeded}
