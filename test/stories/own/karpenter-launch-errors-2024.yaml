story: >-
  Karpenter may not launch instances. A NodeClaim shows the error for 15 minutes and is replaced by another, and the
  pool has no condition for it. The pool gets one steady alert, not each claim its own. Only the first claim, which
  fails before anything is known about the pool, may alert by itself.
crds: 2024
until: 90m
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
     status: &status {conditions: [{type: Launched, status: "False", reason: LaunchFailed, message: "creating instance, UnauthorizedOperation: You are not authorized to perform this operation", lastTransitionTime: "@now"}, {type: Registered, status: "False", reason: NotLaunched, message: "Node not launched", lastTransitionTime: "@now"}, {type: Initialized, status: "False", reason: NotLaunched, message: "Node not launched", lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "Launched=False, Registered=False, Initialized=False", lastTransitionTime: "@now"}]}}
- at: 20m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-7wzw8, uid: uid-nc-general-7wzw8, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: *status}
  delete: [{kind: NodeClaim, name: general-kpl9x}]
- at: 35m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-tnx5l, uid: uid-nc-general-tnx5l, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: *status}
  delete: [{kind: NodeClaim, name: general-7wzw8}]
- at: 50m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-jmj8f, uid: uid-nc-general-jmj8f, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: *status}
  delete: [{kind: NodeClaim, name: general-tnx5l}]
- at: 65m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-jhdnf, uid: uid-nc-general-jhdnf, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee06", conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@now"}, {type: Registered, status: "False", reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@now"}, {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "Registered=False, Initialized=Unknown", lastTransitionTime: "@now"}]}}
  delete: [{kind: NodeClaim, name: general-jmj8f}]
- at: 67m
  patch:
  - {kind: NodeClaim, name: general-jhdnf, with: {status: {nodeName: ip-10-0-1-6, conditions: [{type: Registered, status: "True", reason: Registered, lastTransitionTime: "@now"}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@now"}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now"}]}}}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [15m, 55m], resolves: [65m, 77m], mentions: "not authorized"}
tolerate:
- {alert: ProvisioningFailed, labels: {kind: NodeClaim, name: general-kpl9x}}
