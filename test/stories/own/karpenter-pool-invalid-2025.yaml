story: >-
  An edit gives a NodePool a requirement that fails validation. Its class is fine, so the pool is the cause.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  patch:
  - {kind: NodePool, name: general, with: {metadata: {generation: 2}, spec: {template: {metadata: {labels: {kubernetes.io/role: worker}}}}, status: {conditions: [{type: ValidationSucceeded, status: "False", reason: NodePoolValidationFailed, message: "invalid key name \"kubernetes.io/role\" in labels, label is restricted", lastTransitionTime: "@now", observedGeneration: 2}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "ValidationSucceeded=False", lastTransitionTime: "@now", observedGeneration: 2}]}}}
- at: 45m
  patch:
  - {kind: NodePool, name: general, with: {metadata: {generation: 3}, spec: {template: {metadata: null}}, status: {conditions: [{type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@now", observedGeneration: 3}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 3}]}}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: NodePool, name: general}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "label is restricted"}
