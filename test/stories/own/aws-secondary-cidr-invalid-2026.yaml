story: >-
  A secondary CIDR is refused by CAPA itself, so the error has no request id and is written only once. Unlike an AWS
  error that has stopped changing, that is no sign that it is over.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster,
     metadata: {name: prod, namespace: fleet, uid: uid-prod, generation: 1, creationTimestamp: "@-72h", labels: {cluster.x-k8s.io/cluster-name: prod}},
     spec: {},
     status: {ready: true, conditions: [{type: Ready, status: "True", lastTransitionTime: "@-72h"}]}}
- at: 5m
  patch:
  - {kind: AWSCluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: SecondaryCidrsReady, status: "False", severity: Error, reason: SecondaryCidrReconciliationFailed, message: VPC not found, lastTransitionTime: "@now"}]}}}
- at: 45m
  patch:
  - {kind: AWSCluster, namespace: fleet, name: prod, with: {status: {conditions: [{type: SecondaryCidrsReady, status: "True", lastTransitionTime: "@now"}]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSCluster, name: prod}, fires: [20m, 30m], resolves: [45m, 55m], mentions: VPC not found}
