story: >-
  A nodegroup's minimum size is raised, and EKS fails that update. CAPA is too busy to submit it again, so only the
  difference from the spec shows that the failure stands. The edit is taken back at minute 60. The cluster shows none of it.
crds: 2026
until: 80m
steps:
- at: 0m
  apply: [{use: cluster-with-nodegroup}]
  patch:
  - AWSManagedControlPlane prod-cp: {spec.region: eu-west-1}
  - AWSManagedMachinePool prod-general-nodes: {spec: {labels: {tier: web}, scaling: {minSize: 1, maxSize: 4}}}
- {at: 5m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.scaling.minSize: 2}]}
- {at: 45m, restart: true}
- {at: 60m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.scaling.minSize: 1}]}
expect: []
aws:
  clusters: [{name: fleet_prod-cp, version: "1.33"}]
  nodegroups:
  - cluster: fleet_prod-cp
    name: fleet_prod-general-nodes
    version: "1.33"
    config: {labels: {tier: web}, minSize: 1, maxSize: 4, desiredSize: 2}
    updates:
    - {type: ConfigUpdate, from: 5m20s, to: 8m, error: {code: AccessDenied, message: The role may not change the group, resources: [eks-general-4ac7]}}
  expect:
  - {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [8m, 10m], resolves: [60m, 67m], mentions: eks-general-4ac7}
