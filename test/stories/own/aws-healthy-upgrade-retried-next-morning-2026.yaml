story: >-
  A control plane upgrade failed 14 hours ago, and its owner took it back. Today's attempt is under way when the
  exporter restarts, and succeeds.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.33"}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {labels: {tier: web}}}
- at: 10m
  apply: [{use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}]
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}
- {at: 13m, restart: true}
- {at: 23m, patch: [AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}]}
expect: []
aws:
  clusters:
  - name: fleet_prod-cp
    version: "1.33"
    updates:
    - {type: VersionUpdate, sets: {version: "1.34"}, from: -860m, to: -840m, error: {code: InsufficientFreeAddresses, message: Too few addresses}}
    - {type: VersionUpdate, sets: {version: "1.34"}, from: 10m, to: 22m}
  nodegroups: [{cluster: fleet_prod-cp, name: fleet_prod-general-nodes, version: "1.33"}]
  expect: []
