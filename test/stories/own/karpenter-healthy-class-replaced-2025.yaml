story: >-
  A pool is moved to a new class that is created four minutes later, and the old one is deleted once its last claim has
  gone. Nothing fires.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - NodePool general: {metadata.generation: 2, spec.template.spec.nodeClassRef.name: next,
      status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=2,
      NodeClassReady=False NodeClassNotFound gen=2: NodeClass not found on cluster,
      Ready=False UnhealthyDependents gen=2: NodeClassReady=False]}
  - EC2NodeClass default: {metadata: {generation: 2, deletionTimestamp: "@now"}}
- at: 9m
  apply:
  - {use: node-class, class: next, born: "@now"}
  patch:
  - NodePool general: {status.conditions: [NodeClassReady=True NodeClassReady gen=2, Ready=True Ready gen=2]}
- at: 20m
  apply:
  - {use: claim, class: next, id: kpl9x, instance: 2, born: "@now"}
- at: 22m
  patch:
  - use: claim-starts-draining
- {at: 40m, delete: [NodeClaim general-vj9dw, EC2NodeClass default]}
expect: []
