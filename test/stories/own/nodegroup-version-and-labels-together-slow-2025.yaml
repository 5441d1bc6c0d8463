story: >-
  A version and a label are edited together. The refusal as in use stands for 40 minutes and gives way to the wait's
  error. The update takes 85 minutes: a warning after an hour, and no page.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.32"}
  - use: nodegroup
  - use: machine-pool
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.32}
  patch:
  - {use: pool-asks-for, version: v1.32.0, generation: 2}
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup config: failed to update nodegroup config:
      ResourceInUseException: Nodegroup cannot be updated as it is currently not in Active State\n\tstatus code: 409, request id: 7ab5835"}
- at: 45m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": ResourceNotReady: exceeded wait attempts"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 3,
      spec.providerIDList: &at45 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at45, status.replicas: 3}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 90m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at90 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at90, status.replicas: 2}
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [90m, 100m]}
