story: >-
  A typo in a pool's nodeClassRef names a class that does not exist. There is no other object to blame, so the pool gets
  the alert. Its claim is only marked Drifted.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - NodePool general:
      metadata.generation: 2
      spec.template.spec.nodeClassRef.name: defualt
      status.conditions:
      - ValidationSucceeded=True ValidationSucceeded gen=2
      - NodeClassReady=False NodeClassNotFound gen=2: NodeClass not found on cluster
      - Ready=False UnhealthyDependents gen=2: NodeClassReady=False
  - NodeClaim general-vj9dw:
      status.conditions:
      - Drifted=True NodePoolDrifted gen=1: NodePoolDrifted
- {at: 12m, restart: true}
- at: 45m
  patch:
  - NodePool general:
      metadata.generation: 3
      spec.template.spec.nodeClassRef.name: default
      status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=3, NodeClassReady=True NodeClassReady gen=3, Ready=True Ready gen=3]
  - NodeClaim general-vj9dw: {status.conditions: [{type: Drifted, remove: true}]}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "NodeClass not found"}
