story: >-
  A broken EC2NodeClass that no pool uses does not page, though it may warn. At minute 40 a pool is created on it, and
  then it pages.
crds: 2026
until: 90m
steps:
- at: 0m
  apply:
  - use: node-pool-with-claim
- at: 5m
  apply:
  - use: node-class
    born: "@now"
    class: gpu
    with:
      status.conditions:
      - AMIsReady=False AMINotFound gen=1: AMISelector did not match any AMIs
      - ValidationSucceeded=False DependenciesNotReady gen=1: Awaiting AMI, Instance Profile, Security Group, and Subnet resolution
      - Ready=False UnhealthyDependents gen=1: AMIsReady=False, ValidationSucceeded=False
- at: 40m
  apply:
  - use: node-pool
    born: "@now"
    pool: gpu
    class: gpu
    with:
      status.conditions:
      - NodeRegistrationHealthy=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
      - NodeClassReady=False UnhealthyDependents gen=1: AMIsReady=False, ValidationSucceeded=False
      - Ready=False UnhealthyDependents gen=1: NodeClassReady=False
- at: 70m
  patch:
  - EC2NodeClass gpu: {status.conditions: [AMIsReady=True AMIsReady gen=1, ValidationSucceeded=True ValidationSucceeded gen=1, Ready=True Ready gen=1]}
  - {use: node-pool-sees-class-ready, pool: gpu}
expect:
- {alert: NodeClassNotReady, labels: {kind: EC2NodeClass, name: gpu}, fires: [40m, 55m], resolves: [70m, 80m], mentions: AMISelector}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: EC2NodeClass, name: gpu}}
- {alert: ProvisioningFailed, labels: {kind: EC2NodeClass, name: gpu}}
