story: >-
  A MachinePool is scaled up, and EKS fails that update every ten minutes. The exporter is down for ten minutes while
  the page fires.
crds: 2026
until: 90m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.33"}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {scaling: {minSize: 1, maxSize: 4}}}
- {at: 5m, patch: [MachinePool prod-general: {generation: 2, spec.replicas: 4}]}
- {at: 20m, running: false}
- {at: 30m, running: true}
- {at: 50m, patch: [MachinePool prod-general: {generation: 3, spec.replicas: 2}]}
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
    - {type: ConfigUpdate, from: 5m10s, to: 8m, error: &quota {code: InstanceLimitExceeded, message: The instance quota is used up}}
    - {type: ConfigUpdate, from: 15m, to: 18m, error: *quota}
    - {type: ConfigUpdate, from: 25m, to: 28m, error: *quota}
    - {type: ConfigUpdate, from: 35m, to: 38m, error: *quota}
    - {type: ConfigUpdate, from: 45m, to: 48m, error: *quota}
  expect:
  - {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [8m, 12m], resolves: [50m, 60m], mentions: InstanceLimitExceeded}
