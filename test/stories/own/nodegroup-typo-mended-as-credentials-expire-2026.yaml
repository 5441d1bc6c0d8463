story: >-
  A wrong AMI is refused for two minutes and taken back. CAPA's credentials have just expired, so it stops at the IAM
  role and never clears the old refusal. The spec no longer asks for the refused AMI: a warning about the credentials,
  and no page.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: cluster-of-pools, use: eks-control-plane, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260901}}, use: machine-pool]}
- {at: 5m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.32.9-20260901}]}
- at: 5m
  every: 1m
  through: 6m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion,
      RequestID: 7be41c${minute}, InvalidParameterException: Requested release version 1.32.9-20260901 is not valid"
- at: 7m
  every: 1m
  through: 39m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - Ready=False Error EKSNodegroupReconciliationFailed @7m: 0 of 2 completed
      - IAMNodegroupRolesReady=False Error IAMNodegroupRolesReconciliationFailed @now: "operation error IAM: GetRole,
          RequestID: 7be41c${minute}, api error ExpiredToken: The security token included in the request is expired"
- {at: 8m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, spec.amiVersion: 1.33.7-20260901}]}
- {at: 40m, patch: [AWSManagedMachinePool prod-general-nodes: {status.conditions: [IAMNodegroupRolesReady=True]}, use: nodegroup-and-pool-recover]}
expect:
- {alert: ResourceUnhealthy, labels: {name: prod-general-nodes}, fires: [20m, 32m], resolves: [40m, 50m], mentions: expired}
