story: >-
  A NodeClaim's grace period is 50 minutes, but a pod's finalizer keeps the drain going past the deadline. The alert
  comes at the deadline, not after 30 minutes.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: {nodeClassRef: &nodeClassRef {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 2, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: {nodeClassRef: *nodeClassRef, terminationGracePeriod: "50m0s"},
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 2}]}}
- at: 5m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {metadata: {generation: 3, deletionTimestamp: "@now", annotations: {karpenter.sh/nodeclaim-termination-timestamp: "@55m"}}, status: {conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 3}, {type: Drained, status: Unknown, reason: Draining, message: Draining, lastTransitionTime: "@now", observedGeneration: 3}]}}}
- at: 80m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {status: {conditions: [{type: Drained, status: "True", reason: Drained, lastTransitionTime: "@now", observedGeneration: 3}, {type: VolumesDetached, status: "True", reason: VolumesDetached, lastTransitionTime: "@now", observedGeneration: 3}, {type: InstanceTerminating, status: "True", reason: InstanceTerminating, lastTransitionTime: "@now", observedGeneration: 3}]}}}
- {at: 82m, delete: [{kind: NodeClaim, name: general-vj9dw}]}
expect:
- {alert: NodeDrainStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [55m, 65m], resolves: [80m, 90m]}
