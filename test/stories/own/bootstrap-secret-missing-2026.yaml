story: >-
  A new Machine's bootstrap config names a Secret that does not exist. One ProvisioningFailed on the config, with the
  old condition's text. The AWSMachine and the Machine only wait for it, and are not due when it is fixed, though by
  then they are 50 minutes old.
crds: 2026
until: 85m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster, with: {v1beta2.conditions: [WorkersAvailable=True Available, WorkerMachinesReady=True Ready]}}
  - {use: deployment, with: {spec.template.spec.bootstrap.configRef.kind: KubeadmConfigTemplate}}
  - use: set
  - {use: machine, with: {spec.bootstrap.configRef.kind: KubeadmConfig, v1beta1.conditions: [BootstrapReady=True Ready]}}
- at: 5m
  apply:
  - use: machine-without-instance
    with:
      spec.bootstrap.configRef.kind: KubeadmConfig
      status.initialization: null
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData: 0 of 2 completed
      - BootstrapReady=False NotReady: &notReady "* DataSecretAvailable: Failed to read content from secrets for spec.files"
      v1beta2.conditions:
      - BootstrapConfigReady=False NotReady: *notReady
      - Ready=False NotReady: "* BootstrapConfigReady:\n  * DataSecretAvailable: Failed to read content from secrets for spec.files"
  - use: aws-machine-without-instance
  - use: of-machine
    born: "@now"
    apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    short: kc
    name: prod-workers-7xk2p-r6c3v
    with:
      v1beta1.conditions:
      - Ready=False Warning DataSecretGenerationFailed: "failed to resolve file source: secret not found: fleet/registry-ca"
      - DataSecretAvailable=False Warning DataSecretGenerationFailed: "failed to resolve file source: secret not found: fleet/registry-ca"
      v1beta2.conditions:
      - DataSecretAvailable=False NotAvailable: Failed to read content from secrets for spec.files
      - Ready=False NotReady: *notReady
  patch:
  - use: cluster-sees-workers-missing
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: &notReady2 "* Machine prod-workers-7xk2p-r6c3v:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Failed to
            read content from secrets for spec.files"
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with:
      generation: 2
      spec.replicas: 2
      status: {replicas: 2, upToDateReplicas: 2}
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady2
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 2
      status: {replicas: 2, upToDateReplicas: 2}
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      - MachinesReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-r6c3v: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady2
- at: 55m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: &notReady3 "* Machine prod-workers-7xk2p-r6c3v:\n  * InfrastructureReady: 0 of 2 completed"
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
      - MachinesReady=False Warning InstanceNotReady @ Machine/prod-workers-7xk2p-r6c3v @now: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - Machine prod-workers-7xk2p-r6c3v:
      generation: 2
      status.initialization.bootstrapDataSecretCreated: true
      v1beta1.conditions:
      - Ready=False Warning InstanceNotReady @now: 1 of 2 completed
      - BootstrapReady=True Ready
      - InfrastructureReady=False Warning InstanceNotReady @now: 0 of 2 completed
      v1beta2.conditions:
      - BootstrapConfigReady=True Ready
      - InfrastructureReady=False InstanceNotReady: 0 of 2 completed
      - Ready=False NotReady: "* InfrastructureReady: 0 of 2 completed"
  - AWSMachine prod-workers-7xk2p-r6c3v:
      status.conditions:
      - Ready=False Warning InstanceNotReady @now: 0 of 2 completed
      - InstanceReady=False Warning InstanceNotReady @now
  - KubeadmConfig prod-workers-7xk2p-r6c3v:
      status: {initialization: {dataSecretCreated: true}, observedGeneration: 1}
      v1beta1.conditions: [Ready=True, DataSecretAvailable=True]
      v1beta2.conditions: [DataSecretAvailable=True Available, Ready=True Ready]
- at: 56m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - {use: machine-gets-instance, with: {generation: 3, v1beta1.conditions: [BootstrapReady=True Ready]}}
  - use: aws-machine-runs
- at: 59m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - use: machine-gets-node
expect:
- {alert: ProvisioningFailed, labels: {kind: KubeadmConfig, name: prod-workers-7xk2p-r6c3v}, fires: [15m, 25m], resolves: [55m, 65m], mentions: registry-ca}
