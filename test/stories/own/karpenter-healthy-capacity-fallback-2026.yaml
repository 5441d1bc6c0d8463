story: >-
  For 20 minutes Spot capacity is short, and claims are deleted unlaunched within a minute, with no reason. Capacity
  errors are not timeouts, and nothing fires.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: &owner [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-kpl9x, uid: uid-nc-general-kpl9x, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: &status {conditions: [{type: Launched, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: Registered, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, &awaitingReconciliation {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: Unknown, reason: ReconcilingDependents, message: "Launched=Unknown, Registered=Unknown, Initialized=Unknown", lastTransitionTime: "@now", observedGeneration: 1}]}}
- {at: 6m, delete: [{kind: NodeClaim, name: general-kpl9x}]}
- at: 9m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-7wzw8, uid: uid-nc-general-7wzw8, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: *status}
- {at: 10m, delete: [{kind: NodeClaim, name: general-7wzw8}]}
- at: 13m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-tnx5l, uid: uid-nc-general-tnx5l, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: *status}
- {at: 14m, delete: [{kind: NodeClaim, name: general-tnx5l}]}
- at: 17m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-jmj8f, uid: uid-nc-general-jmj8f, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: *status}
- {at: 18m, delete: [{kind: NodeClaim, name: general-jmj8f}]}
- at: 21m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-jhdnf, uid: uid-nc-general-jhdnf, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: *status}
- {at: 22m, delete: [{kind: NodeClaim, name: general-jhdnf}]}
- at: 25m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-rq7mm, uid: uid-nc-general-rq7mm, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee07", conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@now", observedGeneration: 1}, {type: Registered, status: Unknown, reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@now", observedGeneration: 1}, *awaitingReconciliation, {type: Ready, status: Unknown, reason: ReconcilingDependents, message: "Registered=Unknown, Initialized=Unknown", lastTransitionTime: "@now", observedGeneration: 1}]}}
- at: 27m
  patch:
  - {kind: NodeClaim, name: general-rq7mm, with: {status: {nodeName: ip-10-0-1-7, conditions: [{type: Registered, status: "True", reason: Registered, lastTransitionTime: "@now", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
expect: []
