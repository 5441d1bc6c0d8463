story: >-
  A new Machine's bootstrap config names a Secret that does not exist. One ProvisioningFailed on the config, with the
  old condition's text. The AWSMachine and the Machine only wait for it, and are not due when it is fixed, though by
  then they are 50 minutes old.
crds: 2024
until: 85m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: machine-without-instance
    with:
      status: {bootstrapReady: null, infrastructureReady: false}
      v1beta1.conditions:
      - Ready=False Warning DataSecretGenerationFailed: 0 of 2 completed
      - BootstrapReady=False Warning DataSecretGenerationFailed: 0 of 1 completed
  - use: aws-machine-without-instance
  - use: of-machine
    born: "@now"
    apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: EKSConfig
    short: eksc
    name: prod-workers-7xk2p-r6c3v
    with:
      status.conditions:
      - Ready=False Warning DataSecretGenerationFailed: 0 of 1 completed
      - DataSecretAvailable=False Warning DataSecretGenerationFailed: "failed to resolve file source: secret not found: fleet/registry-ca"
  patch:
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with:
      generation: 2
      spec.replicas: 2
      status: {replicas: 2, updatedReplicas: 2}
      v1beta1.conditions:
      - MachineSetReady=False Warning DataSecretGenerationFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 2
      status.replicas: 2
      v1beta1.conditions:
      - Ready=False Warning DataSecretGenerationFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      - MachinesReady=False Warning DataSecretGenerationFailed @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
- at: 55m
  patch:
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
      - MachinesReady=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
  - Machine prod-workers-7xk2p-r6c3v:
      generation: 2
      status.bootstrapReady: true
      v1beta1.conditions:
      - Ready=False Warning InstanceNotReady @now: 1 of 2 completed
      - BootstrapReady=True
      - InfrastructureReady=False Warning InstanceNotReady @now: 0 of 2 completed
  - AWSMachine prod-workers-7xk2p-r6c3v:
      status.conditions:
      - Ready=False Warning InstanceNotReady @now: 0 of 2 completed
      - InstanceReady=False Warning InstanceNotReady @now
  - EKSConfig prod-workers-7xk2p-r6c3v: {status: {ready: true, observedGeneration: 1}, status.conditions: [Ready=True, DataSecretAvailable=True]}
- at: 56m
  patch:
  - MachineDeployment prod-workers: {v1beta1.conditions: [MachineSetReady=True]}
  - {use: set-is-ready, with: {status.replicas: 2}}
  - {use: machine-gets-instance, with: {generation: 3}}
  - use: aws-machine-runs
- at: 59m
  patch:
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - use: machine-gets-node
expect:
- {alert: ProvisioningFailed, labels: {kind: EKSConfig, name: prod-workers-7xk2p-r6c3v}, fires: [15m, 25m], resolves: [55m, 65m], mentions: registry-ca}
