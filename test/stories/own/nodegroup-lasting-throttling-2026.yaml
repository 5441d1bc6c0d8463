story: >-
  AWS throttles a nodegroup's config update for 45 minutes. The message starts like a refusal, but throttling is ill
  health: a warning after 15 minutes, and no page.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig, exceeded maximum number of
        attempts, 3, https response error StatusCode: 429, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, api error TooManyRequestsException: Rate exceeded"
- at: 6m
  every: 1m
  through: 49m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            operation error EKS: UpdateNodegroupConfig, exceeded maximum number of attempts, 3, https response error StatusCode: 429, RequestID:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}, api error TooManyRequestsException: Rate exceeded"
- at: 50m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [20m, 30m], resolves: [50m, 60m], mentions: "Rate exceeded"}
