story: >-
  An AWSMachine is throttled for 50 seconds at each ten-minute resync. The link of the exporter breaks during one of
  these and returns just before the next, three times running. The timestamps show separate blips, and nothing fires.
crds: 2025
until: 70m
steps:
- {at: 0m, apply: [{use: cluster-with-one-worker}, {use: aws-machine}]}
- at: 5m
  every: 10m
  through: 55m
  patch:
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.conditions:
      - {Ready=False Error SecurityGroupsSyncFailed: 1 of 2 completed}
      - {SecurityGroupsReady=False Error SecurityGroupsSyncFailed: 'RequestLimitExceeded: Request limit exceeded.'}
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions: [{InfrastructureReady=False Error SecurityGroupsSyncFailed: 1 of 2 completed}]
      v1beta2.conditions: [{InfrastructureReady=False SecurityGroupsSyncFailed: 1 of 2 completed}]
- at: 5m50s
  every: 10m
  through: 58m
  patch:
  - {AWSMachine prod-workers-7xk2p-4hq9d: {status.conditions: [Ready=True, SecurityGroupsReady=True]}}
  - {Machine prod-workers-7xk2p-4hq9d: {v1beta1.conditions: [InfrastructureReady=True], v1beta2.conditions: [InfrastructureReady=True Ready]}}
- {at: 5m40s, connected: false}
- {at: 14m20s, connected: true}
- {at: 15m40s, connected: false}
- {at: 24m20s, connected: true}
- {at: 25m40s, connected: false}
- {at: 34m20s, connected: true}
expect: []
