story: >-
  Azure refuses the upgrade of an AzureASOManagedControlPlane. Only a resource that is not watched has the error, so the
  control plane just stays unready and at its old version. One page after an hour, until the version is taken back.
crds: 2026
until: 100m
steps:
- {at: 0m, apply: [{use: aso-cluster-with-pool}]}
- {at: 5m, patch: [{use: aso-control-plane-is-busy, version: v1.34.1}]}
- {at: 85m, patch: [{use: aso-control-plane-is-ready}]}
expect:
- {alert: ControlPlaneUpdateStuck, labels: {kind: AzureASOManagedControlPlane}, fires: [65m, 68m], resolves: [85m, 92m], mentions: "1.34"}
