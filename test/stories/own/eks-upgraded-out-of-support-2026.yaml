story: >-
  EKS upgrades a cluster that is out of standard support. CAPA sets failureMessage and status.ready false, with every
  condition True. One warning, and no page.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - AWSManagedControlPlane prod-cp: {status: {version: "1.34", ready: false,
      failureMessage: EKS control plane fleet_prod-cp was automatically upgraded to version 1.34.0 because 1.33.0 is out of standard support.}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m], mentions: "standard support"}
