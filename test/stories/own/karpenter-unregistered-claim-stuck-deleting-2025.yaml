story: >-
  A claim that never registered is deleted, and its instance cannot be terminated. It has no node to drain, so it is
  DeletionStuck and neither NodeDrainStuck nor ProvisioningStuck. Its replacement joins.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: &owner [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-kpl9x, uid: uid-nc-general-kpl9x, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee02", conditions: &conditions [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@now", observedGeneration: 1}, {type: Registered, status: Unknown, reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@now", observedGeneration: 1}, {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: Unknown, reason: ReconcilingDependents, message: "Registered=Unknown, Initialized=Unknown", lastTransitionTime: "@now", observedGeneration: 1}]}}
- at: 20m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-7wzw8, uid: uid-nc-general-7wzw8, generation: 1, creationTimestamp: "@now", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee03", conditions: *conditions}}
  patch:
  - {kind: NodeClaim, name: general-kpl9x, with: {metadata: {generation: 2, deletionTimestamp: "@now"}, status: {conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@5m", observedGeneration: 2}, {type: Registered, status: Unknown, reason: NodeNotFound, message: "Node not registered with cluster", lastTransitionTime: "@5m", observedGeneration: 2}, {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@5m", observedGeneration: 2}, {type: Ready, status: Unknown, reason: ReconcilingDependents, message: "Registered=Unknown, Initialized=Unknown", lastTransitionTime: "@5m", observedGeneration: 2}]}}}
- at: 22m
  patch:
  - {kind: NodeClaim, name: general-7wzw8, with: {status: {nodeName: ip-10-0-1-3, conditions: [{type: Registered, status: "True", reason: Registered, lastTransitionTime: "@now", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
- {at: 92m, delete: [{kind: NodeClaim, name: general-kpl9x}]}
expect:
- {alert: DeletionStuck, labels: {kind: NodeClaim, name: general-kpl9x}, fires: [80m, 90m], resolves: [92m, 102m]}
