story: >-
  In Karpenter 0.37 a pool has no conditions, and claims for a missing class are deleted at once. Only the pool's
  reference shows that its class is gone.
crds: 2024
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: {nodeClassRef: {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, name: default}}}}}
- {at: 5m, delete: [{kind: EC2NodeClass, name: default}]}
- at: 45m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default-2, generation: 1, creationTimestamp: "@now"},
     spec: {role: prod-node},
     status: {conditions: [{type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now"}]}}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m]}
