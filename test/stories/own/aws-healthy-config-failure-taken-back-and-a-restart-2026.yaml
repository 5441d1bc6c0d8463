story: >-
  A label update failed three hours ago and was taken back. At minute 10 the owner changes another label. The exporter
  restarts while EKS applies that, with success.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.33"}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {labels: {tier: web}}}
- {at: 10m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.labels.team: shop}]}
- {at: 11m, restart: true}
expect: []
aws:
  clusters: [{name: fleet_prod-cp, version: "1.33"}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    releaseVersion: 1.33.7-20260401
    config: {labels: {tier: web}, minSize: 1, maxSize: 4, desiredSize: 2}
    updates:
    - {type: ConfigUpdate, from: -182m, to: -180m, error: {code: AccessDenied, message: The role may not change the group}}
    - {type: ConfigUpdate, from: 10m30s, to: 15m}
  expect: []
