story: >-
  A pool that is scaled to zero gets an AMI update: one Event, and nothing else ever changes. The same message comes
  again after two and a half hours, too late to be a resubmission. Nothing fires.
crds: 2024
until: 170m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
  - {use: nodegroup, replicas: 0, with: {spec.providerIDList: null}}
  - use: machine-pool
    replicas: 0
    with:
      spec.providerIDList: null
      status: {replicas: null, readyReplicas: null, availableReplicas: null, nodeRefs: null}
      v1beta1.conditions: [{type: ReplicasReady, remove: true}]
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.29.7-20240501}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 155m
  apply:
  - {use: update-submitted, to: AMI version 1.29.7-20240501, count: 2, with: {firstTimestamp: "@5m"}}
expect: []
