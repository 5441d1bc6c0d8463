story: >-
  A node drains in three minutes, and a volume then stays attached. That is a stuck deletion, not a stuck drain.
crds: 2026
until: 105m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - use: claim-starts-draining
- at: 8m
  patch:
  - NodeClaim general-vj9dw:
      status.conditions:
      - Drained=True Drained gen=2
      - VolumesDetached=Unknown AwaitingVolumeDetachment gen=2: AwaitingVolumeDetachment
- at: 85m
  patch:
  - NodeClaim general-vj9dw: {status.conditions: [VolumesDetached=True VolumesDetached gen=2, InstanceTerminating=True InstanceTerminating gen=2]}
- {at: 87m, delete: [NodeClaim general-vj9dw]}
expect:
- {alert: DeletionStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [68m, 78m], resolves: [85m, 97m], mentions: AwaitingVolumeDetachment}
