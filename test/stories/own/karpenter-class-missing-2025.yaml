story: >-
  A typo in a pool's nodeClassRef names a class that does not exist. There is no other object to blame, so the pool gets
  the alert. Its claim is only marked Drifted.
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
  - {kind: NodePool, name: general, with: {metadata: {generation: 2}, spec: {template: {spec: {nodeClassRef: {name: defualt}}}}, status: {conditions: [{type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: NodeClassReady, status: "False", reason: NodeClassNotFound, message: "NodeClass not found on cluster", lastTransitionTime: "@now", observedGeneration: 2}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 2}]}}}
  - {kind: NodeClaim, name: general-vj9dw, with: {status: {conditions: [{type: Drifted, status: "True", reason: NodePoolDrifted, message: NodePoolDrifted, lastTransitionTime: "@now", observedGeneration: 1}]}}}
- {at: 12m, restart: true}
- at: 45m
  patch:
  - {kind: NodePool, name: general, with: {metadata: {generation: 3}, spec: {template: {spec: {nodeClassRef: {name: default}}}}, status: {conditions: [{type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 3}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 3}]}}}
  - {kind: NodeClaim, name: general-vj9dw, with: {status: {conditions: [{type: Drifted, remove: true}]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "NodeClass not found"}
