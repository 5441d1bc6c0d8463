story: >-
  GKE refuses a pool's update, which only a Warning Event shows, ever more rarely as the controller backs off. One unbroken
  page, through a restart, until a while after the edit is undone.
crds: 2025
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: of-machine-pool
    kind: GCPManagedMachinePool
    short: gmmp
    with: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, status.ready: true, status.conditions: [Ready=True, GKEMachinePoolReady=True]}
  - {use: machine-pool, infrastructure: GCPManagedMachinePool}
- at: 5m
  apply:
  - &refusal
    use: event
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: GCPManagedMachinePool
    name: prod-general-nodes
    short: gmmp
    born: "@5m"
    type: Warning
    reason: GCPManagedMachinePoolReconcile
    message: "Reconcile error - node pool config update failed: rpc error: code = InvalidArgument desc = no such node version"
- {at: 6m, apply: [{<<: *refusal, count: 14}]}
- {at: 8m, apply: [{<<: *refusal, count: 16}]}
- {at: 11m, apply: [{<<: *refusal, count: 17}]}
- {at: 16m, apply: [{<<: *refusal, count: 18}]}
- {at: 26m, apply: [{<<: *refusal, count: 19}]}
- {at: 30m, restart: true}
- {at: 36m, apply: [{<<: *refusal, count: 20}]}
- {at: 46m, apply: [{<<: *refusal, count: 21}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: GCPManagedMachinePool}, fires: [10m, 15m], resolves: [50m, 65m], mentions: no such node version}
