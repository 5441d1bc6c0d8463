story: >-
  A new cluster's VPC cannot be created, with severity Warning as the control plane is not yet initialised. One
  ProvisioningFailed on the AWSCluster. The Cluster, its control plane and its workers wait for over an hour, then come
  up in the usual time, and stay silent.
crds: 2025
until: 105m
steps:
- at: 5m
  apply:
  - use: kubeadm-cluster
    born: "@now"
    with:
      status: {infrastructureReady: null, controlPlaneReady: null}
      v1beta1.conditions:
      - Ready=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - InfrastructureReady=False Warning VpcReconciliationFailed: 0 of 1 completed
      - ControlPlaneReady=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized: Waiting for control plane provider to indicate the control plane has
            been initialized
      v1beta2.conditions:
      - ControlPlaneInitialized=False NotInitialized: Control plane not yet initialized
      - InfrastructureReady=False VpcReconciliationFailed: 0 of 1 completed
      - ControlPlaneAvailable=False NotAvailable: Control plane not yet initialized
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
      - WorkersAvailable=False NotAvailable: "* MachineDeployment prod-workers: 0 available replicas, at least 1 required
            (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      - WorkerMachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-4hq9d:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for
            Cluster status.infrastructureReady to be true"
      - Available=False NotAvailable: "* InfrastructureReady: 0 of 1 completed"
  - use: aws-cluster
    born: "@now"
    with:
      status.ready: false
      status.conditions:
      - Ready=False Warning VpcReconciliationFailed: 0 of 1 completed
      - VpcReady=False Warning VpcReconciliationFailed: "failed to create new vpc: VpcLimitExceeded: The maximum number of VPCs has been reached.\n\tstatus
            code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
  - use: kubeadm-control-plane
    born: "@now"
    replicas: 0
    with:
      spec.replicas: 1
      status: {ready: null, initialized: null}
      v1beta1.conditions:
      - {type: MachinesCreated, remove: true}
      - {type: MachinesReady, remove: true}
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
      spec.template.spec.bootstrap.configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate}
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - Available=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - MachineSetReady=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      v1beta2.availableReplicas: 0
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
      spec.bootstrap.configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig}
      status.bootstrapReady: null
      v1beta1.conditions:
      - Ready=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      - BootstrapReady=False Info WaitingForClusterInfrastructure
      - InfrastructureReady=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      v1beta2.conditions:
      - BootstrapConfigReady=False NotReady: &notReady2 "* DataSecretAvailable: Waiting for Cluster status.infrastructureReady to be true"
      - InfrastructureReady=False WaitingForClusterInfrastructure: 0 of 2 completed
      - NodeHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - Ready=False NotReady: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster status.infrastructureReady to be true"
  - use: of-machine
    born: "@now"
    name: prod-workers-7xk2p-4hq9d
    with:
      status.conditions:
      - Ready=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      - InstanceReady=False Info WaitingForClusterInfrastructure
  - use: of-machine
    born: "@now"
    apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
    kind: KubeadmConfig
    short: kc
    name: prod-workers-7xk2p-4hq9d
    with:
      status.observedGeneration: 1
      v1beta1.conditions: [Ready=False Info WaitingForClusterInfrastructure, DataSecretAvailable=False Info WaitingForClusterInfrastructure]
      v1beta2.conditions:
      - DataSecretAvailable=False NotAvailable: Waiting for Cluster status.infrastructureReady to be true
      - Ready=False NotReady: *notReady2
- at: 6m
  every: 1m
  through: 69m
  patch:
  - AWSCluster prod:
      status.conditions:
      - VpcReady=False Warning VpcReconciliationFailed @now: "failed to create new vpc: VpcLimitExceeded: The maximum number of VPCs has been
            reached.\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 70m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - InfrastructureReady=False Info WaitForDNSNameResolve @now: 1 of 2 completed
      v1beta2.conditions:
      - InfrastructureReady=False WaitForDNSNameResolve: 1 of 2 completed
      - Available=False NotAvailable: "* InfrastructureReady: 1 of 2 completed"
  - AWSCluster prod:
      status.conditions:
      - Ready=False Info WaitForDNSNameResolve @now: 1 of 2 completed
      - VpcReady=True
      - LoadBalancerReady=False Info WaitForDNSNameResolve
- at: 75m
  apply:
  - use: control-plane-machine-without-node
    id: 2kd7w
    with:
      v1beta1.conditions: [NodeHealthy=False Info WaitingForNodeRef]
      v1beta2.conditions:
      - NodeHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - APIServerPodHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - EtcdPodHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - EtcdMemberHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
      - Ready=Unknown ReadyUnknown: "* NodeHealthy: Waiting for Cluster control plane to be initialized"
  patch:
  - Cluster prod:
      status.infrastructureReady: true
      v1beta1.conditions: [InfrastructureReady=True]
      v1beta2.conditions:
      - InfrastructureReady=True Ready
      - WorkerMachinesReady=False NotReady: &notReady3 "* Machine prod-workers-7xk2p-4hq9d:\n  * BootstrapConfigReady:\n    * DataSecretAvailable: Waiting for
            Cluster control plane to be initialized"
      - Available=False NotAvailable: "* ControlPlaneAvailable: Control plane not yet initialized"
  - AWSCluster prod: {status.ready: true, status.conditions: [Ready=True, LoadBalancerReady=True, SubnetsReady=True, ClusterSecurityGroupsReady=True]}
  - KubeadmControlPlane prod-cp:
      status: {replicas: 1, updatedReplicas: 1}
      v1beta1.conditions: [MachinesReady=True]
      v1beta2.upToDateReplicas: 1
      v1beta2.conditions:
      - ScalingUp=False NotScalingUp
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-2kd7w:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - MachinesReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady3
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @now: 0 of 2 completed
      - BootstrapReady=False Info WaitingForControlPlaneAvailable @now
      - InfrastructureReady=False Info WaitingForBootstrapData @now: 0 of 2 completed
      v1beta2.conditions:
      - BootstrapConfigReady=False NotReady: &notReady4 "* DataSecretAvailable: Waiting for Cluster control plane to be initialized"
      - InfrastructureReady=False WaitingForBootstrapData: 0 of 2 completed
      - Ready=False NotReady: "* BootstrapConfigReady:\n  * DataSecretAvailable: Waiting for Cluster control plane to be initialized"
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.conditions:
      - Ready=False Info WaitingForBootstrapData @now: 0 of 2 completed
      - InstanceReady=False Info WaitingForBootstrapData @now
  - KubeadmConfig prod-workers-7xk2p-4hq9d:
      v1beta1.conditions: [Ready=False Info WaitingForControlPlaneAvailable @now, DataSecretAvailable=False Info WaitingForControlPlaneAvailable @now]
      v1beta2.conditions:
      - DataSecretAvailable=False NotAvailable: Waiting for Cluster control plane to be initialized
      - Ready=False NotReady: *notReady4
- at: 79m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      status.controlPlaneReady: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee01 to exist"
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 1, initialized: true}
      v1beta1.conditions: [Ready=True, Resized=True, Available=True, ControlPlaneComponentsHealthy=True]
      v1beta2.availableReplicas: 1
      v1beta2.conditions: [MachinesReady=True Ready, Initialized=True Initialized, Available=True Available, ControlPlaneComponentsHealthy=True Healthy]
  - MachineDeployment prod-workers:
      v1beta1.conditions: [MachineSetReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions: [Ready=True, MachinesReady=True]
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - {use: machine-gets-instance, name: prod-workers-7xk2p-4hq9d, instance: 1, with: {status.bootstrapReady: true}}
  - {use: aws-machine-runs, name: prod-workers-7xk2p-4hq9d, instance: 1}
  - KubeadmConfig prod-workers-7xk2p-4hq9d:
      status.ready: true
      v1beta1.conditions: [Ready=True, DataSecretAvailable=True]
      v1beta2.conditions: [DataSecretAvailable=True Available, Ready=True Ready]
  - use: machine-gets-node
    name: prod-cp-2kd7w
    with:
      v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]
- at: 83m
  patch:
  - use: cluster-sees-workers-ready
  - use: deployment-is-ready
  - use: set-is-ready
  - {use: machine-gets-node, name: prod-workers-7xk2p-4hq9d, instance: 1}
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSCluster, name: prod}, fires: [15m, 25m], resolves: [70m, 80m], mentions: VpcLimitExceeded}
