story: >-
  An AKS cluster of the AzureASOManaged kinds is upgraded. The control plane is not ready for 40 minutes, and then the
  pool for 45. Both end well, so nothing fires, although the exporter restarts in the middle of each.
crds: 2026
until: 130m
steps:
- {at: 0m, apply: [{use: aso-cluster-with-pool}]}
- {at: 5m, patch: [{use: aso-control-plane-is-busy, version: v1.34.1}]}
- {at: 20m, restart: true}
- {at: 45m, patch: [{use: aso-control-plane-is-ready, version: v1.34.1}]}
- {at: 50m, patch: [{use: pool-asks-for, version: v1.34.1}, {use: aso-pool-is-busy}]}
- {at: 60m, restart: true}
- at: 95m
  patch:
  - use: aso-pool-is-ready
  - MachinePool prod-general: {status.versions: [{version: v1.34.1, replicas: 2}]}
expect: []
