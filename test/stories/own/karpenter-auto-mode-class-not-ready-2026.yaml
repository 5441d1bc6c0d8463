story: >-
  EKS Auto Mode's NodeClass fails with a reason of its own. One page, on the class.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: eks.amazonaws.com/v1, kind: NodeClass, metadata: {name: default, uid: uid-nc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: eks.amazonaws.com, kind: NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  patch:
  - {kind: NodeClass, name: default, with: {status: {conditions: [{type: InstanceProfileReady, status: "False", reason: InstanceProfileCreationFailed, message: "Failed to create instance profile", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "InstanceProfileReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: "InstanceProfileReady=False", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
- at: 45m
  patch:
  - {kind: NodeClass, name: default, with: {status: {conditions: [{type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@now", observedGeneration: 1}, &ready2 {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 1}, *ready2]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "instance profile"}
