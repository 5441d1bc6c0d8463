story: >-
  Karpenter 0.37 shows a drain only by the deletionTimestamp of a registered claim. A budget blocks it for 55 minutes.
crds: 2024
until: 80m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1beta1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [&ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h"}]}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: {nodeClassRef: {name: default}}}}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1beta1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h"}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h"}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, *ready]}}
- at: 5m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {metadata: {generation: 2, deletionTimestamp: "@now"}}}
- {at: 45m, restart: true}
- {at: 60m, delete: [{kind: NodeClaim, name: general-vj9dw}]}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw, pool: general}, fires: [35m, 45m], resolves: [60m, 70m], mentions: ip-10-0-1-1}
