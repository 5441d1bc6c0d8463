story: >-
  A node registers but never initialises, for which Karpenter has no timeout. ProvisioningStuck on the NodeClaim, 30
  minutes from its creation, also across a restart.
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
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: &owner [{apiVersion: karpenter.sh/v1beta1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h"}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h"}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, *ready]}}
- at: 5m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-kpl9x, uid: uid-nc-general-kpl9x, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee02", conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@now"}, {type: Registered, status: "False", reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@now"}, {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "Registered=False, Initialized=Unknown", lastTransitionTime: "@now"}]}}
- at: 16m
  patch:
  - {kind: NodeClaim, name: general-kpl9x, with: {status: {nodeName: ip-10-0-1-2, conditions: [{type: Registered, status: "True", reason: Registered, lastTransitionTime: "@now"}, {type: Initialized, status: "False", reason: NodeNotReady, message: "Node status is NotReady", lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "Initialized=False", lastTransitionTime: "@now"}]}}}
- {at: 25m, restart: true}
- at: 60m
  patch:
  - {kind: NodeClaim, name: general-kpl9x, with: {status: {conditions: [{type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@now"}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now"}]}}}
expect:
- {alert: ProvisioningStuck, labels: {kind: NodeClaim, name: general-kpl9x}, fires: [35m, 45m], resolves: [60m, 70m], mentions: "Node status is NotReady"}
