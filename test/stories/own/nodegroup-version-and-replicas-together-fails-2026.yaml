story: >-
  The version and the replicas are raised together, so each submission is followed by a refusal as in use. The first two
  attempts fail. The first repeat pages, and the third attempt ends the page.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - use: nodegroup
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0, generation: 2}
  - MachinePool prod-general: {spec.replicas: 3}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab5835, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- at: 30m
  apply:
  - {use: update-submitted, to: version 1.34, count: 2, born: "@5m"}
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab58330, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- at: 55m
  apply:
  - {use: update-submitted, to: version 1.34, count: 3, born: "@5m"}
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS:
      UpdateNodegroupConfig, https response error StatusCode: 409, RequestID: 7ab58355, ResourceInUseException: Nodegroup cannot be updated
      as it is currently not in Active State"}
- at: 78m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at78 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at78, status.replicas: 2,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]}
  - use: nodegroup-and-pool-recover
- at: 81m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 3,
      spec.providerIDList: &at81 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at81, status.replicas: 3,
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 3}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [30m, 40m], resolves: [78m, 88m],
   mentions: "1.34"}
