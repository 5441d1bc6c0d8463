story: >-
  AWS remembers a label update and an AMI update that failed three weeks ago, and were both taken back. At minute 10 the
  owner asks for that AMI again and changes a label, and this time both succeed. The old failures page nobody.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec.amiVersion: 1.33.7-20260401}
- at: 10m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec: {amiVersion: 1.33.7-20260515, labels: {tier: web}}}
- {at: 12m, apply: [{use: update-submitted, to: AMI version 1.33.7-20260515}]}
- {at: 20m, restart: true}
expect: []
aws:
  clusters: [{name: fleet_prod-cp, version: "1.33"}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    releaseVersion: 1.33.7-20260401
    config: {minSize: 1, maxSize: 4, desiredSize: 2}
    updates:
    - {type: ConfigUpdate, from: -501h, to: -500h, error: {code: AccessDenied, message: The role may not change the group}}
    - {type: VersionUpdate, sets: {releaseVersion: 1.33.7-20260515}, from: -500h, to: -499h, error: {code: PodEvictionFailure, message: Reached max retries}}
    - {type: VersionUpdate, sets: {releaseVersion: 1.33.7-20260515}, from: 12m, to: 35m}
    - {type: ConfigUpdate, from: 36m, to: 37m}
  expect: []
