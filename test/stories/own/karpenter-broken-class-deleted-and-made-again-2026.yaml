story: >-
  A class with no claims finds no subnet, which pages. Someone deletes it, and a minute later GitOps makes it again, as
  broken as before. Its pool was never ready in between. The trouble did not end, so the page is unbroken, and there is
  no second one.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: node-class, use: node-pool]}
- {at: 5m, patch: &broken [use: class-loses-subnets, use: node-pool-sees-class-fail]}
- at: 25m
  delete: [EC2NodeClass default]
  patch: [NodePool general: {status.conditions: [NodeClassReady=False NodeClassNotFound gen=1: NodeClass not found on cluster]}]
- {at: 26m, apply: [{use: node-class, born: "@now", with: {metadata.uid: uid-ecnc-second}}], patch: *broken}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 20m], mentions: SubnetSelector}
