story: >-
  Karpenter loses the right to run instances, and the class's dry run finds it. ValidationSucceeded is the cause here.
  The exporter restarts a minute after the fix.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  patch:
  - EC2NodeClass default:
      status.conditions:
      - ValidationSucceeded=False RunInstancesAuthCheckFailed gen=1: Controller isn't authorized to call ec2:RunInstances
      - Ready=False UnhealthyDependents gen=1: ValidationSucceeded=False
  - {use: node-pool-sees-class-fail, message: ValidationSucceeded=False}
- at: 40m
  patch:
  - {use: class-finds-subnets, with: {status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=1]}}
  - use: node-pool-sees-class-ready
- {at: 41m, restart: true}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: default}, fires: [15m, 25m], resolves: [40m, 50m], mentions: "ec2:RunInstances"}
