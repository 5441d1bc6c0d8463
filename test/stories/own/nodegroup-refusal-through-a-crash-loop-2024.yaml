story: >-
  EKS refuses an AMI for good, in a Cluster of Cluster API 1.7 whose spec has been edited often. The exporter is killed
  every eight minutes. Each new process might have missed the end of a pause, but that cannot put the page off for good.
crds: 2024
until: 70m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup], patch: [Cluster prod: {generation: 5}]}
- {at: 8m, every: 8m, through: 64m, restart: true}
- at: 5m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: InvalidParameterException: Requested release version is not valid"}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [10m, 30m]}
