story: >-
  After an edit of a class, an AWS error leaves one leaf True but at the old generation. Only Ready, which is Unknown,
  shows it. The class pages, and not as a stalled reconcile.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - EC2NodeClass default:
      metadata.generation: 2
      status.conditions:
      - AMIsReady=True AMIsReady gen=2
      - SubnetsReady=True SubnetsReady gen=2
      - ValidationSucceeded=True ValidationSucceeded gen=2
      - Ready=Unknown ReconcilingDependents gen=2: InstanceProfileReady=True
  - use: node-pool-sees-class-fail
    with:
      status.conditions:
      - NodeRegistrationHealthy=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
      - NodeClassReady=False NodeClassReadinessUnknown gen=1: Node Class Readiness Unknown
- at: 45m
  patch:
  - EC2NodeClass default: {status.conditions: [InstanceProfileReady=True InstanceProfileReady gen=2, Ready=True Ready gen=2]}
  - use: node-pool-sees-class-ready
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m]}
