story: >-
  kubeadm init hangs on a new cluster's first Machine. That Machine is the one cause, half an hour after its creation.
  The control plane, the Cluster and the waiting worker are all older, and stay silent.
crds: 2026
until: 100m
steps:
- at: 2m
  apply:
  - use: kubeadm-cluster
    born: "@now"
    with:
      status.initialization: null
      v1beta1.conditions:
      - Ready=False Info WaitingForControlPlane
      - InfrastructureReady=False Info VpcCreationStarted: 0 of 1 completed
      - ControlPlaneReady=False Info WaitingForControlPlane
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized: Waiting for control plane provider to indicate the control plane has
            been initialized
      v1beta2.conditions:
      - ControlPlaneInitialized=False NotInitialized: Control plane not yet initialized
      - InfrastructureReady=False VpcCreationStarted: 0 of 1 completed
      - ControlPlaneAvailable=False NotAvailable: Control plane not yet initialized
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
      - WorkersAvailable=False NotAvailable: "* MachineDeployment prod-workers: 0 available replicas, at least 1 required
            (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      - WorkerMachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-4hq9d:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for
            Cluster status.infrastructureReady to be true"
      - Available=False NotAvailable: "* InfrastructureReady: 0 of 1 completed"
  - use: kubeadm-control-plane
    born: "@now"
    replicas: 0
    with:
      spec.replicas: 1
      status.initialization: null
      v1beta1.conditions:
      - {type: MachinesCreated, remove: true}
      - {type: ControlPlaneComponentsHealthy, remove: true}
      - Ready=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - Available=False Info WaitingForKubeadmInit
      v1beta2.conditions:
      - ScalingUp=True ScalingUp: Scaling up from 0 to 1 replicas
      - MachinesReady=True NoReplicas
      - Initialized=False NotInitialized
      - Available=False NotAvailable: Control plane not yet initialized
      - ControlPlaneComponentsHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
  - use: deployment
    born: "@now"
    with:
      spec.template.spec.bootstrap.configRef.kind: KubeadmConfigTemplate
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta1.conditions:
      - Ready=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - Available=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - MachineSetReady=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - Available=False NotAvailable: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      - MachinesReady=False NotReady: *notReady
  - use: new-set
    set: 7xk2p
    with:
      v1beta1.conditions:
      - Ready=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - use: machine-without-instance
    id: 4hq9d
    with:
      spec.bootstrap.configRef.kind: KubeadmConfig
      status.initialization: null
      v1beta1.conditions:
      - Ready=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      - BootstrapReady=False NotReady: &notReady2 "* DataSecretAvailable: Waiting for Cluster status.infrastructureReady to be true"
      - InfrastructureReady=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      v1beta2.conditions:
      - BootstrapConfigReady=False NotReady: *notReady2
      - InfrastructureReady=False WaitingForClusterInfrastructure: 0 of 2 completed
      - NodeHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - Ready=False NotReady: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster status.infrastructureReady to be true"
- at: 8m
  apply:
  - use: control-plane-machine-without-node
    id: 2kd7w
    with:
      v1beta1.conditions: [BootstrapReady=True Ready, NodeHealthy=False Info WaitingForNodeRef]
      v1beta2.conditions:
      - NodeHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - APIServerPodHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - EtcdPodHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - EtcdMemberHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - Ready=Unknown ReadyUnknown: "* NodeHealthy: Waiting for Cluster control plane to be initialized"
  patch:
  - Cluster prod:
      status.initialization.infrastructureProvisioned: true
      v1beta1.conditions: [InfrastructureReady=True]
      v1beta2.conditions:
      - InfrastructureReady=True Ready
      - WorkerMachinesReady=False NotReady: &notReady3 "* Machine prod-workers-7xk2p-4hq9d:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for
            Cluster control plane to be initialized"
      - Available=False NotAvailable: "* ControlPlaneAvailable: Control plane not yet initialized"
  - KubeadmControlPlane prod-cp:
      status: {replicas: 1, upToDateReplicas: 1}
      v1beta2.conditions:
      - ScalingUp=False NotScalingUp
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-2kd7w:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
  - MachineDeployment prod-workers:
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - MachineSet prod-workers-7xk2p:
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - BootstrapReady=False NotReady @now: &notReady4 "* DataSecretAvailable: Waiting for Cluster control plane to be initialized"
      v1beta2.conditions:
      - BootstrapConfigReady=False NotReady: *notReady4
      - Ready=False NotReady: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster control plane to be initialized"
- at: 75m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      status.initialization.controlPlaneInitialized: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee01 to exist"
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 1, availableReplicas: 1, initialization: {controlPlaneInitialized: true}}
      v1beta1.readyReplicas: 1
      v1beta1.conditions: [Ready=True, Resized=True, Available=True, ControlPlaneComponentsHealthy=True]
      v1beta2.conditions: [MachinesReady=True Ready, Initialized=True Initialized, Available=True Available, ControlPlaneComponentsHealthy=True Healthy]
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: machine-gets-instance
    name: prod-workers-7xk2p-4hq9d
    instance: 1
    with: {status.initialization.bootstrapDataSecretCreated: true, v1beta1.conditions: [BootstrapReady=True Ready]}
  - use: machine-gets-node
    name: prod-cp-2kd7w
    with:
      v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]
- at: 79m
  patch:
  - use: cluster-sees-workers-ready
  - use: deployment-is-ready
  - use: set-is-ready
  - {use: machine-gets-node, name: prod-workers-7xk2p-4hq9d, instance: 1}
expect:
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-cp-2kd7w}, fires: [38m, 48m], resolves: [75m, 85m]}
