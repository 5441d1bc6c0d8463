story: >-
  The exporter may not read EC2NodeClasses. A pool that mirrors an unready class is then the nearest thing to alert on.
crds: 2026
until: 65m
forbidden: [EC2NodeClass]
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
  - {kind: EC2NodeClass, name: default, with: {status: {conditions: [{type: SubnetsReady, status: "False", reason: SubnetsNotFound, message: "SubnetSelector did not match any Subnets", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "SubnetsReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: "SubnetsReady=False", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}}
- at: 45m
  patch:
  - {kind: EC2NodeClass, name: default, with: {status: {conditions: [{type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@now", observedGeneration: 1}, &ready2 {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: general, with: {status: {conditions: [{type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 1}, *ready2]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: NodePool, name: general}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "SubnetsReady=False"}
- {alert: ConditionExporterWatchFailing, labels: {}, fires: [10m, 20m]}
