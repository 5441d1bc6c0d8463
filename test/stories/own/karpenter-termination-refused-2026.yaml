story: >-
  A node drains in 15 minutes, but the cloud refuses to terminate its instance: Drained is True with nothing after it.
  DeletionStuck, an hour from the end of the drain.
crds: 2026
until: 115m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-72h", ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
- at: 5m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {metadata: {generation: 2, deletionTimestamp: "@now"}, status: {conditions: [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 2}, {type: Drained, status: Unknown, reason: Draining, message: Draining, lastTransitionTime: "@now", observedGeneration: 2}]}}}
- at: 20m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {status: {conditions: [{type: Drained, status: "True", reason: Drained, lastTransitionTime: "@now", observedGeneration: 2}, {type: VolumesDetached, status: "True", reason: VolumesDetached, lastTransitionTime: "@now", observedGeneration: 2}]}}}
- {at: 50m, restart: true}
- at: 95m
  patch:
  - {kind: NodeClaim, name: general-vj9dw, with: {status: {conditions: [{type: InstanceTerminating, status: "True", reason: InstanceTerminating, lastTransitionTime: "@now", observedGeneration: 2}]}}}
- {at: 97m, delete: [{kind: NodeClaim, name: general-vj9dw}]}
expect:
- {alert: DeletionStuck, labels: {kind: NodeClaim, name: general-vj9dw}, fires: [80m, 90m], resolves: [95m, 107m]}
