story: >-
  Karpenter 1.14 may not launch instances. Each NodeClaim is deleted after five minutes, so none grows old, and after
  two the pool's NodeRegistrationHealthy carries the launch error. One alert, on the pool, until a new claim registers.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-that-cannot-launch, id: kpl9x, message: &message User is not authorized to perform this operation because no identity-based policy allows it}
- at: 10m
  apply:
  - {use: claim-that-cannot-launch, id: 7wzw8, message: *message}
  delete: [NodeClaim general-kpl9x]
- at: 15m
  apply:
  - {use: claim-that-cannot-launch, id: tnx5l, message: *message}
  patch:
  - NodePool general:
      status.conditions:
      - NodeRegistrationHealthy=False Unauthorized gen=1: *message
  delete: [NodeClaim general-7wzw8]
- at: 20m
  apply:
  - {use: claim-that-cannot-launch, id: jmj8f, message: *message}
  delete: [NodeClaim general-tnx5l]
- at: 25m
  apply:
  - {use: claim-that-cannot-launch, id: jhdnf, message: *message}
  delete: [NodeClaim general-jmj8f]
- at: 30m
  apply:
  - {use: claim-that-cannot-launch, id: rq7mm, message: *message}
  delete: [NodeClaim general-jhdnf]
- {at: 33m, restart: true}
- at: 35m
  apply:
  - {use: claim-that-cannot-launch, id: lxf9q, message: *message}
  delete: [NodeClaim general-rq7mm]
- at: 40m
  apply:
  - {use: claim-that-cannot-launch, id: 66qn7, message: *message}
  delete: [NodeClaim general-lxf9q]
- at: 45m
  apply:
  - {use: claim-without-node, id: xvwbb, providerID: "aws:///eu-west-1a/i-0c0ffee10"}
  delete: [NodeClaim general-66qn7]
- at: 47m
  patch:
  - {use: claim-registers, name: general-xvwbb, instance: 10, providerID: "aws:///eu-west-1a/i-0c0ffee10"}
- {at: 60m, restart: true}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [20m, 30m], resolves: [47m, 57m], mentions: "not authorized"}
