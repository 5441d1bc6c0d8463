story: >-
  A broken EC2NodeClass that no pool uses does not page, though it may warn. At minute 40 a pool is created on it, and
  then it pages.
crds: 2026
until: 90m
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
  apply:
  - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: gpu, uid: uid-ecnc-gpu, generation: 1, creationTimestamp: "@now"},
     spec: {role: prod-node},
     status: {conditions: [{type: AMIsReady, status: "False", reason: AMINotFound, message: "AMISelector did not match any AMIs", lastTransitionTime: "@now", observedGeneration: 1}, {type: SubnetsReady, status: "True", reason: SubnetsReady, lastTransitionTime: "@now", observedGeneration: 1}, {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, lastTransitionTime: "@now", observedGeneration: 1}, {type: ValidationSucceeded, status: "False", reason: DependenciesNotReady, message: "Awaiting AMI, Instance Profile, Security Group, and Subnet resolution", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "AMIsReady=False, ValidationSucceeded=False", lastTransitionTime: "@now", observedGeneration: 1}]}}
- at: 40m
  apply:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: gpu, uid: uid-np-gpu, generation: 1, creationTimestamp: "@now"},
     spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: gpu}}}},
     status: {conditions: [&validationSucceeded2 {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, lastTransitionTime: "@now", observedGeneration: 1}, {type: NodeRegistrationHealthy, status: Unknown, reason: AwaitingReconciliation, message: "object is awaiting reconciliation", lastTransitionTime: "@now", observedGeneration: 1}, {type: NodeClassReady, status: "False", reason: UnhealthyDependents, message: "AMIsReady=False, ValidationSucceeded=False", lastTransitionTime: "@now", observedGeneration: 1}, {type: Ready, status: "False", reason: UnhealthyDependents, message: "NodeClassReady=False", lastTransitionTime: "@now", observedGeneration: 1}]}}
- at: 70m
  patch:
  - {kind: EC2NodeClass, name: gpu, with: {status: {conditions: [{type: AMIsReady, status: "True", reason: AMIsReady, lastTransitionTime: "@now", observedGeneration: 1}, *validationSucceeded2, &ready2 {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@now", observedGeneration: 1}]}}}
  - {kind: NodePool, name: gpu, with: {status: {conditions: [{type: NodeClassReady, status: "True", reason: NodeClassReady, lastTransitionTime: "@now", observedGeneration: 1}, *ready2]}}}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: gpu}, fires: [40m, 55m], resolves: [70m, 80m], mentions: AMISelector}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: EC2NodeClass, name: gpu}}
- {alert: ProvisioningFailed, labels: {kind: EC2NodeClass, name: gpu}}
