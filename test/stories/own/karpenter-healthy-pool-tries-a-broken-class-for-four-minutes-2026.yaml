story: >-
  A class that was prepared yesterday finds no subnets, and no pool uses it. An old pool is pointed at it, and back
  again four minutes later. The pool's NodeClassReady dates that. No pool was without a class for ten minutes, so
  nothing pages.
crds: 2026
until: 50m
steps:
- at: 0m
  apply:
  - {use: node-pool-with-claim}
  - use: node-class
    born: '@-24h'
    class: next
    with:
      status.conditions:
      - {SubnetsReady=False SubnetsNotFound gen=1 @-24h: SubnetSelector did not match any Subnets}
      - {Ready=False UnhealthyDependents gen=1 @-24h: SubnetsReady=False}
- at: 20m
  patch:
  - NodePool general:
      metadata.generation: 2
      spec.template.spec.nodeClassRef.name: next
      status.conditions:
      - ValidationSucceeded=True ValidationSucceeded gen=2
      - {NodeClassReady=False UnhealthyDependents gen=2: SubnetsReady=False}
      - {Ready=False UnhealthyDependents gen=2: NodeClassReady=False}
- at: 24m
  patch:
  - NodePool general:
      metadata.generation: 3
      spec.template.spec.nodeClassRef.name: default
      status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=3, NodeClassReady=True NodeClassReady gen=3, Ready=True Ready gen=3]
expect: []
tolerate:
- {alert: ResourceUnhealthy, labels: {name: next}}
