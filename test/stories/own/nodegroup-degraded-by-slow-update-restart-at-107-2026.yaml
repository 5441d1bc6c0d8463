story: >-
  An AMI update outlasts CAPA's wait three times and leaves the nodegroup DEGRADED, which shows two hours after the
  submission. The warning gives way to a page. The exporter restarts at minute 107.
crds: 2026
until: 150m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 37m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup
      \"fleet_prod-general-nodes\": exceeded max wait time for NodegroupActive waiter"}
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 3,
      spec.providerIDList: &at37 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at37, status.replicas: 3}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 107m, restart: true}
- at: 128m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [128m, 140m]}
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [128m, 140m], mentions: "DEGRADED"}
