story: >-
  A new EC2NodeClass cannot create its instance profile, which sets no condition, so it stays Unknown. Its pool is
  skipped just as if it were False. One page, on the class.
crds: 2025
until: 65m
steps:
- at: 5m
  apply:
  - use: node-class
    born: "@now"
    with:
      status.conditions:
      - InstanceProfileReady=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
      - ValidationSucceeded=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
      - Ready=Unknown ReconcilingDependents gen=1: InstanceProfileReady=Unknown, ValidationSucceeded=Unknown
  - use: node-pool
    born: "@now"
    with:
      status.conditions:
      - NodeClassReady=False NodeClassReadinessUnknown gen=1: Node Class Readiness Unknown
      - Ready=False UnhealthyDependents gen=1: NodeClassReady=False
- at: 45m
  patch:
  - EC2NodeClass default:
      status.conditions: [InstanceProfileReady=True InstanceProfileReady gen=1, ValidationSucceeded=True ValidationSucceeded gen=1, Ready=True Ready gen=1]
  - use: node-pool-sees-class-ready
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: InstanceProfileReady}
