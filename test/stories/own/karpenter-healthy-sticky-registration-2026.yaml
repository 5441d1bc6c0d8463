story: >-
  A pool has had NodeRegistrationHealthy False since yesterday, but the two claims made since have registered. The
  exporter, started long after, must not alert.
crds: 2026
until: 50m
steps:
- at: 0m
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default, uid: uid-ecnc-default, generation: 1, creationTimestamp: "@-72h"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@-72h", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@-72h", observedGeneration: 1}, &validationSucceeded {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@-72h", observedGeneration: 1}, &ready {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-72h", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: general, uid: uid-np-general, generation: 1, creationTimestamp: "@-72h"},
     spec: {template: {spec: &spec {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}},
     status: {conditions: [*validationSucceeded, {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed, message: "Failed to register node", lastTransitionTime: "@-24h", observedGeneration: 1}, {type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@-72h", observedGeneration: 1}, *ready]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-vj9dw, uid: uid-nc-general-vj9dw, generation: 1, creationTimestamp: "@-1430m", ownerReferences: &owner [{apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: uid-np-general, blockOwnerDeletion: true}], labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee01", nodeName: ip-10-0-1-1, conditions: &conditions [{type: Launched, status: "True", reason: Launched, lastTransitionTime: "@-1430m", observedGeneration: 1}, {type: Registered, status: "True", reason: Registered, lastTransitionTime: "@-1430m", observedGeneration: 1}, {type: Initialized, status: "True", reason: Initialized, lastTransitionTime: "@-1430m", observedGeneration: 1}, {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-1430m", observedGeneration: 1}]}}
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-kpl9x, uid: uid-nc-general-kpl9x, generation: 1, creationTimestamp: "@-1430m", ownerReferences: *owner, labels: {karpenter.sh/nodepool: general}},
     spec: *spec,
     status: {providerID: "aws:///eu-west-1a/i-0c0ffee02", nodeName: ip-10-0-1-2, conditions: *conditions}}
expect: []
