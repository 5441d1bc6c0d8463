story: >-
  EKS Auto Mode's NodeClass fails with a reason of its own. One page, on the class.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: object
    apiVersion: eks.amazonaws.com/v1
    kind: NodeClass
    name: default
    short: nc
    with:
      status.conditions:
      - AMIsReady=True AMIsReady gen=1
      - SubnetsReady=True SubnetsReady gen=1
      - InstanceProfileReady=True InstanceProfileReady gen=1
      - ValidationSucceeded=True ValidationSucceeded gen=1
      - Ready=True Ready gen=1
  - {use: node-pool, with: {spec.template.spec.nodeClassRef: {group: eks.amazonaws.com, kind: NodeClass}}}
  - {use: claim, with: {spec.nodeClassRef: {group: eks.amazonaws.com, kind: NodeClass}}}
- at: 5m
  patch:
  - NodeClass default:
      status.conditions:
      - InstanceProfileReady=False InstanceProfileCreationFailed gen=1: Failed to create instance profile
      - Ready=False UnhealthyDependents gen=1: InstanceProfileReady=False
  - {use: node-pool-sees-class-fail, message: InstanceProfileReady=False}
- at: 45m
  patch:
  - NodeClass default: {status.conditions: [InstanceProfileReady=True InstanceProfileReady gen=1, Ready=True Ready gen=1]}
  - use: node-pool-sees-class-ready
expect:
- {alert: NodeClassNotReady, labels: {kind: NodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "instance profile"}
