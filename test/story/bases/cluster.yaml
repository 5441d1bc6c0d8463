# Clusters and their control planes.
apply:
  # A healthy Cluster with an EKS control plane and MachineDeployments.
  cluster:
    is:
    - use: any-cluster
      controlPlane: AWSManagedControlPlane
      controlPlaneVersion: v1beta2
      infrastructure: AWSManagedCluster
      with:
        v1beta2.conditions: [WorkersAvailable=True Available, WorkerMachinesReady=True Ready, Available=True Available]

  # The same with a MachinePool, which never reports that it is available.
  cluster-of-pools:
    params: {pool: "${cluster}-general"}
    is:
    - use: any-cluster
      controlPlane: AWSManagedControlPlane
      controlPlaneVersion: v1beta2
      infrastructure: AWSManagedCluster
      with:
        v1beta2.conditions:
        - WorkersAvailable=Unknown AvailableUnknown: "* MachinePool ${pool}: Condition Available not yet reported"
        - Available=Unknown AvailableUnknown: "* WorkersAvailable:\n  * MachinePool ${pool}: Condition Available not yet reported"

  cluster-without-workers:
    is:
    - use: any-cluster
      controlPlane: AWSManagedControlPlane
      controlPlaneVersion: v1beta2
      infrastructure: AWSManagedCluster
      with:
        v1beta2.conditions: [WorkersAvailable=True NoWorkers, Available=True Available]

  # A healthy Cluster with a KubeadmControlPlane and no workers.
  kubeadm-cluster:
    is:
    - use: any-cluster
      controlPlane: KubeadmControlPlane
      controlPlaneVersion: ${capi}
      infrastructure: AWSCluster
      with:
        v1beta2.conditions: [WorkersAvailable=True NoWorkers, Available=True Available]

  any-cluster:
    params: {controlPlane: ~, controlPlaneVersion: ~, infrastructure: ~}
    is:
    - use: object
      apiVersion: cluster.x-k8s.io/${capi}
      kind: Cluster
      name: ${cluster}
      short: c
      with:
        generation: 1
        metadata.namespace: ${namespace}
        spec.controlPlaneRef: {kind: "${controlPlane}", name: "${cluster}-cp"}
        spec.infrastructureRef: {kind: "${infrastructure}", name: "${cluster}"}
        v1beta1.conditions: [Ready=True, InfrastructureReady=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
        v1beta2.conditions:
        - ControlPlaneInitialized=True Initialized
        - InfrastructureReady=True Ready
        - ControlPlaneAvailable=True Available
        - RemoteConnectionProbe=True ProbeSucceeded
        in 2024 2025:
          spec.controlPlaneRef.apiVersion: controlplane.cluster.x-k8s.io/${controlPlaneVersion}
          spec.infrastructureRef.apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          status: {infrastructureReady: true, controlPlaneReady: true}
        in 2026:
          spec.controlPlaneRef.apiGroup: controlplane.cluster.x-k8s.io
          spec.infrastructureRef.apiGroup: infrastructure.cluster.x-k8s.io
          status.initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}

  eks-control-plane:
    is:
    - use: owned
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: ${cluster}-cp
      short: awsmcp
      with:
        spec: {eksClusterName: "${namespace}_${cluster}-cp", version: "v${minor}"}
        status: {ready: true, initialized: true}
        status.conditions: [Ready=True, VpcReady=True, EKSControlPlaneReady=True, EKSControlPlaneCreating=False Info created]
        in 2025 2026: {status.version: "${minor}"}

  kubeadm-control-plane:
    params: {replicas: 1, version: "v${minor}.4"}
    is:
    - use: owned
      apiVersion: controlplane.cluster.x-k8s.io/${capi}
      kind: KubeadmControlPlane
      name: ${cluster}-cp
      short: kcp
      with:
        generation: 1
        spec: {replicas: "${replicas}", version: "${version}"}
        status.replicas: ${replicas}
        v1beta1: {readyReplicas: "${replicas}", updatedReplicas: "${replicas}"}
        v1beta1.conditions: [Ready=True, MachinesCreated=True, Resized=True, MachinesReady=True, Available=True, ControlPlaneComponentsHealthy=True]
        v1beta2: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", upToDateReplicas: "${replicas}"}
        v1beta2.conditions:
        - RollingOut=False NotRollingOut
        - MachinesReady=True Ready
        - Initialized=True Initialized
        - Available=True Available
        - ControlPlaneComponentsHealthy=True Healthy
        in 2024 2025: {status: {ready: true, initialized: true}}
        in 2026: {status.initialization.controlPlaneInitialized: true}

  # A KubeadmControlPlane's Event. A repeat has the same born, and a higher count.
  machine-not-created:
    params: {error: ~, count: 1, born: "@now"}
    is:
    - use: event
      apiVersion: controlplane.cluster.x-k8s.io/${capi}
      kind: KubeadmControlPlane
      name: ${cluster}-cp
      short: kcp
      type: Warning
      reason: FailedScaleUp
      message: "Failed to create additional control plane Machine for cluster ${namespace}/${cluster}: ${error}"

  aws-cluster:
    is:
    - use: owned
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: ${cluster}
      short: awsc
      with:
        status.ready: true
        status.conditions: [Ready=True, VpcReady=True]

patch:
  cluster-pauses:
    is:
    - Cluster ${cluster}: {spec.paused: true, v1beta2.conditions: [Paused=True Paused]}

  cluster-resumes:
    is:
    - Cluster ${cluster}: {spec.paused: ~, v1beta2.conditions: [Paused=False NotPaused]}

  cluster-sees-workers-ready:
    is:
    - Cluster ${cluster}:
        v1beta2.conditions: [WorkersAvailable=True Available, WorkerMachinesReady=True Ready, Available=True Available]

  cluster-sees-workers-missing:
    params: {deployment: "${cluster}-workers", available: ~, replicas: ~}
    is:
    - Cluster ${cluster}:
        v1beta2.conditions:
        - WorkersAvailable=False NotAvailable: "* MachineDeployment ${deployment}: ${available} available replicas, at least ${replicas} required
            (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is ${replicas})"
        - Available=False NotAvailable: "* WorkersAvailable:\n  * MachineDeployment ${deployment}: ${available} available replicas, at least ${replicas}
            required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is ${replicas})"

  cluster-sees-machine-deleting:
    params: {machine: "${cluster}-workers-7xk2p-4hq9d", stage: DrainingNode}
    is:
    - Cluster ${cluster}:
        v1beta2.conditions:
        - WorkerMachinesReady=False NotReady: "* Machine ${machine}:\n  * Deleting: Machine deletion in progress, stage: ${stage}"

  eks-control-plane-fails:
    params: {message: ~, summary: 1 of 2 completed}
    is:
    - AWSManagedControlPlane ${cluster}-cp:
        status.conditions:
        - Ready=False Error EKSControlPlaneReconciliationFailed @now: ${summary}
        - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: ${message}

  eks-control-plane-recovers:
    is:
    - AWSManagedControlPlane ${cluster}-cp:
        status.conditions: [Ready=True, EKSControlPlaneReady=True]
