story: >-
  An AzureASOManagedMachinePool that is scaled to zero is not ready for ten minutes, while Azure applies an edit. The
  exporter restarts then, and must not take it for a pool that has never come up.
crds: 2026
until: 30m
steps:
- at: 0m
  apply: [{use: aso-cluster-with-pool, replicas: 0}]
  patch: [MachinePool prod-general: {spec.providerIDList: [], status: {nodeRefs: [], versions: []}}]
- {at: 5m, patch: [{use: aso-pool-is-busy}]}
- {at: 6m, restart: true}
- {at: 15m, patch: [{use: aso-pool-is-ready}]}
expect: []
