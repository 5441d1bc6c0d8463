story: >-
  Azure refuses the upgrade of an AzureASOManagedMachinePool, whose versions Cluster API 1.10 does not list, and later an
  edit of the control plane that leaves its version alone. Each only turns unready, as it does for a sound update. After
  an hour each gets a warning, and neither the MachinePool nor the Cluster does.
crds: 2025
until: 110m
steps:
- {at: 0m, apply: [{use: aso-cluster-with-pool}]}
- {at: 5m, patch: [{use: pool-asks-for, version: v1.32.3}, {use: aso-pool-is-busy}]}
- {at: 20m, patch: [{use: aso-control-plane-is-busy}]}
- {at: 95m, patch: [{use: aso-control-plane-is-ready}, {use: aso-pool-is-ready}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AzureASOManagedMachinePool}, fires: [65m, 68m], resolves: [95m, 102m], mentions: not ready}
- {alert: ResourceUnhealthy, labels: {kind: AzureASOManagedControlPlane}, fires: [80m, 83m], resolves: [95m, 102m]}
