story: >-
  A secondary CIDR is refused by CAPA itself, so the error has no request id and is written only once. Unlike an AWS
  error that has stopped changing, that is no sign that it is over.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - {use: aws-cluster, with: {metadata: {ownerReferences: null, uid: uid-prod}, status.conditions: [{type: VpcReady, remove: true}]}}
- at: 5m
  patch:
  - AWSCluster prod:
      status.conditions:
      - SecondaryCidrsReady=False Error SecondaryCidrReconciliationFailed: VPC not found
- at: 45m
  patch:
  - AWSCluster prod: {status.conditions: [SecondaryCidrsReady=True]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSCluster, name: prod}, fires: [20m, 30m], resolves: [45m, 55m], mentions: VPC not found}
