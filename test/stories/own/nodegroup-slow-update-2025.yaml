story: >-
  Stock CAPA. An AMI update takes 100 minutes. CAPA's wait runs out at minute 50, which shows that the update of minute
  5 still runs: NodegroupUpdateStuck an hour after the Event. The exporter restarts before it is due, and again when the
  Event has expired and the alert fires.
crds: 2025
until: 125m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250501}
- at: 50m
  patch:
  - use: nodegroup-and-pool-fail
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": ResourceNotReady: exceeded wait
        attempts'
- {at: 55m, restart: true}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- {at: 82m, restart: true}
- at: 105m
  patch:
  - use: nodegroup-recovers
    with: {metadata.generation: 3, spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - {use: pool-sees-recovery, with: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}}
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [65m, 75m], resolves: [105m, 115m], mentions: "failed to wait"}
