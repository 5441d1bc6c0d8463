story: >-
  A NodeClaim's grace period is 50 minutes, but a pod's finalizer keeps the drain going past the deadline. The alert
  comes at the deadline, not after 30 minutes.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: node-class
  - use: node-pool
  - use: claim
    with:
      metadata.generation: 2
      spec.terminationGracePeriod: 50m0s
      status.conditions: [Launched=True Launched gen=2, Registered=True Registered gen=2, Initialized=True Initialized gen=2, Ready=True Ready gen=2]
- at: 5m
  patch:
  - NodeClaim general-vj9dw:
      metadata.generation: 3
      metadata.deletionTimestamp: "@now"
      metadata.annotations: {karpenter.sh/nodeclaim-termination-timestamp: "@55m"}
      status.conditions:
      - Launched=True Launched gen=3
      - Registered=True Registered gen=3
      - Initialized=True Initialized gen=3
      - Ready=True Ready gen=3
      - Drained=Unknown Draining gen=3: Draining
- at: 80m
  patch:
  - NodeClaim general-vj9dw:
      status.conditions: [Drained=True Drained gen=3, VolumesDetached=True VolumesDetached gen=3, InstanceTerminating=True InstanceTerminating gen=3]
- {at: 82m, delete: [NodeClaim general-vj9dw]}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [55m, 65m], resolves: [80m, 90m]}
