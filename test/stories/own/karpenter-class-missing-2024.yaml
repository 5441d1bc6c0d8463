story: >-
  In Karpenter 0.37 a pool has no conditions, and claims for a missing class are deleted at once. Only the pool's
  reference shows that its class is gone.
crds: 2024
until: 65m
steps:
- at: 0m
  apply:
  - use: node-class
  - {use: node-pool, with: {spec.template.spec.nodeClassRef: {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass}}}
- {at: 5m, delete: [EC2NodeClass default]}
- at: 45m
  apply:
  - {use: node-class, born: "@now", with: {metadata.uid: uid-ecnc-default-2}}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m]}
