story: >-
  An AMI update failed five hours ago and was taken back. The owner asks for a newer AMI at minute 10, and the exporter
  restarts while that succeeds.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.33"}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {amiVersion: 1.33.7-20260401}}
- {at: 10m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260601}]}
- {at: 11m, apply: [{use: update-submitted, to: AMI version 1.33.7-20260601}]}
- {at: 20m, restart: true}
expect: []
aws:
  clusters: [{name: fleet_prod-cp, version: "1.33"}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    releaseVersion: 1.33.7-20260401
    updates:
    - {type: VersionUpdate, sets: {releaseVersion: 1.33.7-20260515}, from: -325m, to: -300m, error: {code: PodEvictionFailure, message: Reached max retries while trying to evict pods}}
    - {type: VersionUpdate, sets: {releaseVersion: 1.33.7-20260601}, from: 11m, to: 38m}
  expect: []
