story: >-
  A pool's class is an AKSNodeClass, which the catalog does not know. Its conditions follow the convention, and the
  pool's nodeClassRef makes it a class in use.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, metadata: {name: default, uid: uid-aksnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {imageFamily: Ubuntu2204},
     status: {conditions: [{type: ImagesReady, status: "True", reason: ImagesReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.azure.com, kind: AKSNodeClass, name: default}}}},
     status: {conditions: [{type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  patch:
  - {kind: AKSNodeClass, name: default, with: {status: {conditions: [{type: ImagesReady, status: "False", reason: ImagesNotFound, message: "ImageSelectors did not match any Images", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "ImagesReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: "ImagesReady=False", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
- at: 45m
  patch:
  - {kind: AKSNodeClass, name: default, with: {status: {conditions: [{type: ImagesReady, status: "True", reason: ImagesReady, lastTransitionTime: "@now", observedGeneration: 1}, &ready2 {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 1}, *ready2]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: AKSNodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "did not match any Images"}
