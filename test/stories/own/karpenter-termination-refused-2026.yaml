story: >-
  A node drains in 15 minutes, but the cloud refuses to terminate its instance: Drained is True with nothing after it.
  DeletionStuck, an hour from the end of the drain.
crds: 2026
until: 115m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - use: claim-starts-draining
- at: 20m
  patch:
  - NodeClaim general-vj9dw: {status.conditions: [Drained=True Drained gen=2, VolumesDetached=True VolumesDetached gen=2]}
- {at: 50m, restart: true}
- at: 95m
  patch:
  - NodeClaim general-vj9dw: {status.conditions: [InstanceTerminating=True InstanceTerminating gen=2]}
- {at: 97m, delete: [NodeClaim general-vj9dw]}
expect:
- {alert: DeletionStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [80m, 90m], resolves: [95m, 107m]}
