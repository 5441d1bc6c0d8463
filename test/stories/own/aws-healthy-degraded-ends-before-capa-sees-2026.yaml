story: >-
  A nodegroup is DEGRADED for nine minutes. CAPA sees the start at once and the end only at its next resync, 18 minutes
  in, which is long enough for a warning. With AWS asked, its answer decides, and nothing fires.
crds: 2026
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.33"}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {labels: {tier: web}}}
- {at: 5m, patch: [{use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}]}
- {at: 23m, patch: [{use: nodegroup-and-pool-recover}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [20m, 23m], resolves: [23m, 30m]}
aws:
  clusters: [{name: fleet_prod-cp, version: "1.33"}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    releaseVersion: 1.33.7-20260401
    states: [{status: DEGRADED, from: 5m, to: 14m, issue: {code: AsgInstanceLaunchFailures, message: Could not launch Spot Instances}}]
  expect: []
