story: >-
  A cluster's network takes 20 minutes, its first Machine 8 and its worker 15 more. The worker is 43 minutes old when it
  joins, most of them spent waiting for its cluster. Nothing fires, also after a restart.
crds: 2024
until: 85m
steps:
- at: 2m
  apply:
  - use: kubeadm-cluster
    born: "@now"
    with:
      status: {infrastructureReady: null, controlPlaneReady: null}
      v1beta1.conditions:
      - Ready=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - InfrastructureReady=False Info NatGatewaysCreationStarted: 0 of 1 completed
      - ControlPlaneReady=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized: Waiting for control plane provider to indicate the control plane has
            been initialized
  - use: aws-cluster
    born: "@now"
    with:
      status.ready: false
      status.conditions:
      - {type: VpcReady, remove: true}
      - Ready=False Info NatGatewaysCreationStarted: 0 of 1 completed
      - NatGatewaysReady=False Info NatGatewaysCreationStarted
  - use: owned
    born: "@now"
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: prod-cp
    short: kcp
    with:
      spec: {replicas: 1, version: v1.29.4}
      status: {replicas: 0, readyReplicas: 0, updatedReplicas: 0, observedGeneration: 1}
      v1beta1.conditions:
      - Ready=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - Resized=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - Available=False Info WaitingForKubeadmInit
  - use: deployment
    born: "@now"
    with:
      spec.template.spec.bootstrap.configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate}
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.conditions:
      - Ready=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - Available=False Warning WaitingForAvailableMachines: Minimum availability requires 1 replicas, current 0 available
      - MachineSetReady=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - use: new-set
    set: 7xk2p
    with:
      v1beta1.conditions:
      - Ready=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
      - MachinesReady=False Info WaitingForClusterInfrastructure @ Machine/prod-workers-7xk2p-4hq9d: 0 of 1 completed
  - use: machine-without-instance
    id: 4hq9d
    with:
      spec.bootstrap.configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig}
      status: {bootstrapReady: null, infrastructureReady: false}
      v1beta1.conditions:
      - Ready=False Info WaitingForClusterInfrastructure: 0 of 2 completed
      - BootstrapReady=False Info WaitingForClusterInfrastructure
      - InfrastructureReady=False Info WaitingForClusterInfrastructure: 0 of 2 completed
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
- at: 22m
  apply:
  - {use: control-plane-machine-without-node, id: 2kd7w, with: {v1beta1.conditions: [NodeHealthy=False Info WaitingForNodeRef]}}
  patch:
  - Cluster prod: {status.infrastructureReady: true, v1beta1.conditions: [InfrastructureReady=True]}
  - AWSCluster prod:
      status.ready: true
      status.conditions: [Ready=True, NatGatewaysReady=True, VpcReady=True, SubnetsReady=True, ClusterSecurityGroupsReady=True, LoadBalancerReady=True]
  - KubeadmControlPlane prod-cp: {status: {replicas: 1, updatedReplicas: 1}, v1beta1.conditions: [MachinesReady=True]}
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
      - MachinesReady=False Info WaitingForBootstrapData @ Machine/prod-workers-7xk2p-4hq9d @now: 0 of 1 completed
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Info WaitingForBootstrapData @now: 0 of 2 completed
      - BootstrapReady=False Info WaitingForControlPlaneAvailable @now
      - InfrastructureReady=False Info WaitingForBootstrapData @now: 0 of 2 completed
  - AWSMachine prod-workers-7xk2p-4hq9d:
      status.conditions:
      - Ready=False Info WaitingForBootstrapData @now: 0 of 2 completed
      - InstanceReady=False Info WaitingForBootstrapData @now
  - KubeadmConfig prod-workers-7xk2p-4hq9d:
      v1beta1.conditions: [Ready=False Info WaitingForControlPlaneAvailable @now, DataSecretAvailable=False Info WaitingForControlPlaneAvailable @now]
- at: 30m
  patch:
  - Cluster prod: {status.controlPlaneReady: true, v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]}
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 1, initialized: true}
      v1beta1.conditions: [Ready=True, Resized=True, Available=True, ControlPlaneComponentsHealthy=True]
  - MachineDeployment prod-workers: {v1beta1.conditions: [MachineSetReady=True]}
  - MachineSet prod-workers-7xk2p: {v1beta1.conditions: [Ready=True, MachinesReady=True]}
  - {use: machine-gets-instance, name: prod-workers-7xk2p-4hq9d, instance: 1, with: {status.bootstrapReady: true}}
  - {use: aws-machine-runs, name: prod-workers-7xk2p-4hq9d, instance: 1}
  - KubeadmConfig prod-workers-7xk2p-4hq9d: {status.ready: true, v1beta1.conditions: [Ready=True, DataSecretAvailable=True]}
  - {use: machine-gets-node, name: prod-cp-2kd7w, with: {v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]}}
- {at: 38m, restart: true}
- at: 45m
  patch:
  - use: deployment-is-ready
  - use: set-is-ready
  - {use: machine-gets-node, name: prod-workers-7xk2p-4hq9d, instance: 1}
expect: []
