story: >-
  Karpenter 0.37, where a booting claim is False. Instances cannot join, and two claims are replaced every 15 minutes.
  The pool fails from the first two timeouts, and the alert holds through a restart, although no object records them.
crds: 2024
until: 85m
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
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee02", conditions: &conditions [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@now"}, {type: Registered, status: "False", reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@now"}, {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now"}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "Registered=False, Initialized=Unknown", lastTransitionTime: "@now"}]}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-7wzw8, uid: uid-nc-general-7wzw8, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee03", conditions: *conditions}}
- at: 20m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-tnx5l, uid: uid-nc-general-tnx5l, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee04", conditions: *conditions}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-jmj8f, uid: uid-nc-general-jmj8f, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee05", conditions: *conditions}}
  delete: [{kind: NodeClaim, name: general-kpl9x}, {kind: NodeClaim, name: general-7wzw8}]
- at: 35m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-jhdnf, uid: uid-nc-general-jhdnf, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee06", conditions: *conditions}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-rq7mm, uid: uid-nc-general-rq7mm, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee07", conditions: *conditions}}
  delete: [{kind: NodeClaim, name: general-tnx5l}, {kind: NodeClaim, name: general-jmj8f}]
- {at: 42m, restart: true}
- at: 50m
  apply:
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-lxf9q, uid: uid-nc-general-lxf9q, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee08", conditions: *conditions}}
  - {apiVersion: karpenter.sh/v1beta1, kind: NodeClaim, metadata: {name: general-66qn7, uid: uid-nc-general-66qn7, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: {name: default}},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee09", conditions: *conditions}}
  delete: [{kind: NodeClaim, name: general-jhdnf}, {kind: NodeClaim, name: general-rq7mm}]
- at: 60m
  patch:
  - {kind: NodeClaim, name: general-lxf9q, with: {status: {nodeName: ip-10-0-1-8, conditions: &conditions2 [{type: Registered, status: "True", reason: Registered, lastTransitionTime: "@now"}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@now"}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now"}]}}}
  - {kind: NodeClaim, name: general-66qn7, with: {status: {nodeName: ip-10-0-1-9, conditions: *conditions2}}}
expect:
- {alert: ProvisioningFailed, labels: {kind: NodePool, name: general}, fires: [30m, 40m], resolves: [60m, 70m]}
