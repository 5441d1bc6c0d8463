story: >-
  An edit gives a NodePool a requirement that fails validation. Its class is fine, so the pool is the cause.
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
      spec.template.metadata.labels: {kubernetes.io/role: worker}
      status.conditions:
      - ValidationSucceeded=False NodePoolValidationFailed gen=2: invalid key name "kubernetes.io/role" in labels, label is restricted
      - NodeClassReady=True NodeClassReady gen=2
      - Ready=False UnhealthyDependents gen=2: ValidationSucceeded=False
- at: 45m
  patch:
  - NodePool general:
      metadata.generation: 3
      spec.template.metadata: null
      status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=3, NodeClassReady=True NodeClassReady gen=3, Ready=True Ready gen=3]
expect:
- {alert: ResourceUnhealthy, labels: {kind: NodePool, name: general}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "label is restricted"}
