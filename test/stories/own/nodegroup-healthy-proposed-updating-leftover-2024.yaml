story: >-
  On a build with the proposed EKSNodegroupUpdateSucceeded, a label change three days ago was over before CAPA saw the
  nodegroup UPDATING, so the condition still says Updating. A real update would long since have outlasted CAPA's wait
  and failed EKSNodegroupReady. Nothing fires.
crds: 2024
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
  - {use: nodegroup, with: {status.conditions: [EKSNodegroupUpdateSucceeded=False Info Updating]}}
  - use: machine-pool
- {at: 30m, restart: true}
expect: []
