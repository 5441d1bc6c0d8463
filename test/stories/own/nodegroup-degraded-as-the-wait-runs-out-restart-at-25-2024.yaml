story: >-
  An update leaves the nodegroup DEGRADED, which does not end CAPA's wait. When that runs out, CAPA writes its error and
  at once the new status. So the update had not ended well, and it pages, although the exporter missed its first half.
  One that also misses those two writes cannot tell, and raises the warning.
crds: 2024
until: 70m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- {at: 5m, apply: [{use: update-submitted, to: launch template version 2}]}
- {at: 25m, restart: true}
- at: 45m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to wait for nodegroup to be active: ResourceNotReady: exceeded wait attempts"}
  - {use: nodegroup-and-pool-fail, message: "failed to set status: unexpected EKS nodegroup status DEGRADED"}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [45m, 55m], mentions: DEGRADED}
tolerate: [{alert: ResourceUnhealthy, labels: {name: prod-general-nodes}}]
