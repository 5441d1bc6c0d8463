story: >-
  A node registers but never initialises, for which Karpenter has no timeout. ProvisioningStuck on the NodeClaim, 30
  minutes from its creation, also across a restart.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - {use: claim-without-node, id: kpl9x, instance: 2}
- at: 16m
  patch:
  - NodeClaim general-kpl9x:
      status.nodeName: ip-10-0-1-2
      status.conditions:
      - Registered=True Registered gen=1
      - Initialized=Unknown StartupTaintsExist gen=1: StartupTaint "node.cilium.io/agent-not-ready=true:NoExecute" still exists
      - Ready=Unknown ReconcilingDependents gen=1: Initialized=Unknown
- {at: 25m, restart: true}
- at: 60m
  patch:
  - {use: claim-registers, name: general-kpl9x, instance: 2}
expect:
- {alert: ProvisioningStuck, labels: {kind: NodeClaim, name: general-kpl9x},
   fires: [35m, 45m], resolves: [60m, 70m], mentions: "node.cilium.io/agent-not-ready=true:NoExecute"}
