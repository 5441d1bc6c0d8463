story: >-
  A new release of Karpenter adds ValidationSucceeded to an old class. A dependent's first time is the object's
  creationTimestamp, three days ago. AWS throttles the dry run, so it stays Unknown for three minutes. Ready dates the
  dip rightly, and nothing pages.
crds: 2025
until: 40m
steps:
- {at: 0m, apply: [{use: node-class, with: {status.conditions: [{type: ValidationSucceeded, remove: true}]}}, {use: node-pool}, {use: claim}]}
- at: 10m
  patch:
  - EC2NodeClass default:
      status.conditions:
      - {ValidationSucceeded=Unknown AwaitingReconciliation gen=1 @-72h: object is awaiting reconciliation}
      - {Ready=Unknown ReconcilingDependents gen=1: ValidationSucceeded=Unknown}
  - NodePool general:
      metadata.generation: 1
      spec.template.spec.nodeClassRef.name: default
      status.conditions:
      - ValidationSucceeded=True ValidationSucceeded gen=1
      - {NodeClassReady=False NodeClassReadinessUnknown gen=1: Node Class Readiness Unknown}
      - {Ready=False UnhealthyDependents gen=1: NodeClassReady=False}
- at: 13m
  patch:
  - {EC2NodeClass default: {status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=1, Ready=True Ready gen=1]}}
  - {use: node-pool-sees-class-ready}
expect: []
