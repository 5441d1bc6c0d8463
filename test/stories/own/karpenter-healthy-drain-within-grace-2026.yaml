story: >-
  A NodeClaim's terminationGracePeriod is two hours, and a do-not-disrupt pod uses all of it. The instance is then shut
  down in the usual time. That is what the owner asked for, and nothing fires.
crds: 2026
until: 160m
steps:
- at: 0m
  apply:
  - use: node-class
  - use: node-pool
  - use: claim
    with:
      metadata.generation: 2
      spec.terminationGracePeriod: 2h0m0s
      status.conditions: [Launched=True Launched gen=2, Registered=True Registered gen=2, Initialized=True Initialized gen=2, Ready=True Ready gen=2]
- at: 5m
  patch:
  - NodeClaim general-vj9dw:
      metadata.generation: 3
      metadata.deletionTimestamp: "@now"
      metadata.annotations: {karpenter.sh/nodeclaim-termination-timestamp: "@125m"}
      status.conditions:
      - Launched=True Launched gen=3
      - Registered=True Registered gen=3
      - Initialized=True Initialized gen=3
      - Ready=True Ready gen=3
      - Drained=Unknown Draining gen=3: Draining
- {at: 70m, restart: true}
- at: 124m
  patch:
  - NodeClaim general-vj9dw:
      status.conditions:
      - Drained=True Drained gen=3
      - VolumesDetached=False TerminationGracePeriodElapsed gen=3: TerminationGracePeriodElapsed
      - InstanceTerminating=True InstanceTerminating gen=3
- {at: 140m, delete: [NodeClaim general-vj9dw]}
expect: []
