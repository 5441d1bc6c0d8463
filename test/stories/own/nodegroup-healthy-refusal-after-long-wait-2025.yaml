story: >-
  CAPA's wait runs out at minute 45. At minute 52 the update is over, and a queued config change is refused for two
  minutes. Ready has been False with the same reason since minute 45, but the refusal itself is too short to page.
crds: 2025
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250501}
- at: 45m
  patch:
  - use: nodegroup-and-pool-fail
    message: 'failed to wait for nodegroup to be active: failed to wait for EKS nodegroup "fleet_prod-general-nodes": ResourceNotReady: exceeded wait
        attempts'
- at: 52m
  patch:
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d52"
    with: {metadata.generation: 3, spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
- at: 53m
  every: 1m
  through: 53m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2\n\tstatus code: 400, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 54m
  patch:
  - use: nodegroup-and-pool-recover
expect: []
