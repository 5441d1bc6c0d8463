story: >-
  A new EC2NodeClass cannot create its instance profile, which sets no condition, so it stays Unknown. Its pool is
  skipped just as if it were False. One page, on the class.
crds: 2025
until: 65m
steps:
- at: 5m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@now"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@now", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@now", observedGeneration: 1}, {type: InstanceProfileReady, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: ValidationSucceeded, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: Unknown, reason: ReconcilingDependents, message: "InstanceProfileReady=Unknown, ValidationSucceeded=Unknown", lastTransitionTime: "@now", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@now"},
     spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [&validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@now", observedGeneration: 1}, {type: NodeClassReady, status: "False", reason: NodeClassReadinessUnknown, message: "Node Class Readiness Unknown", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}
- at: 45m
  patch:
  - {kind: EC2NodeClass, name: default, with: {status: {conditions: [{type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@now", observedGeneration: 1}, *validationSucceeded, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 1}, *ready]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: InstanceProfileReady}
