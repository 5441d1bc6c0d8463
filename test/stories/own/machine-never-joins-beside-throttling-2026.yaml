story: >-
  A new Machine has an instance and never gets a Node. Its AWSMachine is throttled for 30 seconds at each resync, and
  the exporter restarts during one of these. One unbroken ProvisioningStuck on the Machine.
crds: 2026
until: 90m
steps:
- {at: 0m, apply: [{use: cluster-with-one-worker}]}
- at: 5m
  patch:
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with: {generation: 2, spec.replicas: 2, status.replicas: 2, v1beta1.updatedReplicas: 2}
  - {MachineDeployment prod-workers: {v1beta2.upToDateReplicas: 2}}
  - {MachineSet prod-workers-7xk2p: {generation: 2, spec.replicas: 2, status.replicas: 2, v1beta2.upToDateReplicas: 2}}
  apply: [{use: machine-without-node}, {use: aws-machine, name: prod-workers-7xk2p-r6c3v, instance: 2, born: '@now'}]
- at: 14m
  every: 10m
  through: 87m
  patch:
  - AWSMachine prod-workers-7xk2p-r6c3v:
      status.conditions:
      - {Ready=False Error SecurityGroupsSyncFailed: 1 of 2 completed}
      - {SecurityGroupsReady=False Error SecurityGroupsSyncFailed: 'RequestLimitExceeded: Request limit exceeded.'}
  - Machine prod-workers-7xk2p-r6c3v:
      v1beta1.conditions: [{InfrastructureReady=False Error SecurityGroupsSyncFailed: 1 of 2 completed}]
      v1beta2.conditions: [{InfrastructureReady=False SecurityGroupsSyncFailed: 1 of 2 completed}]
- at: 14m30s
  every: 10m
  through: 87m
  patch:
  - {AWSMachine prod-workers-7xk2p-r6c3v: {status.conditions: [Ready=True, SecurityGroupsReady=True]}}
  - {Machine prod-workers-7xk2p-r6c3v: {v1beta1.conditions: [InfrastructureReady=True], v1beta2.conditions: [InfrastructureReady=True Ready]}}
- {at: 64m10s, restart: true}
expect:
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-workers-7xk2p-r6c3v}, fires: [35m, 48m]}
