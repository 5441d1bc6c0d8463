story: >-
  The AWSMachine of a running Machine is removed. In Cluster API 1.7 only failureReason and failureMessage say so, with
  every condition True. The Machine is the cause.
crds: 2024
until: 50m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
  - use: aws-machine
- at: 5m
  patch:
  - Machine prod-workers-7xk2p-4hq9d:
      status.failureReason: InvalidConfiguration
      status.failureMessage: Machine infrastructure resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine with name "prod-workers-7xk2p-4hq9d" has
          been deleted after being ready
  delete: [AWSMachine prod-workers-7xk2p-4hq9d]
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], mentions: "deleted after being ready"}
