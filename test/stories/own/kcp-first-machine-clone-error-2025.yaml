story: >-
  A new cluster's control plane cannot clone its first Machine. It has never been up, so that is ProvisioningFailed and
  not a failed update. The Cluster only waits for it.
crds: 2025
until: 75m
steps:
- at: 5m
  apply:
  - use: kubeadm-cluster
    born: "@now"
    with:
      status.controlPlaneReady: null
      v1beta1.conditions:
      - Ready=False Error InfrastructureTemplateCloningFailed: &infrastructureTemplateCloningFailed "failed to create AWSMachine: admission webhook denied the
            request: spec.rootVolume.size is too small"
      - ControlPlaneReady=False Error InfrastructureTemplateCloningFailed: *infrastructureTemplateCloningFailed
      - ControlPlaneInitialized=False Info WaitingForControlPlaneProviderInitialized: Waiting for control plane provider to indicate the control plane has
            been initialized
      v1beta2.conditions:
      - ControlPlaneInitialized=False NotInitialized: Control plane not yet initialized
      - ControlPlaneAvailable=False NotAvailable: Control plane not yet initialized
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
      - Available=False NotAvailable: "* ControlPlaneAvailable: Control plane not yet initialized"
  - use: kubeadm-control-plane
    born: "@now"
    replicas: 0
    with:
      spec.replicas: 1
      status: {observedGeneration: null, ready: null, initialized: null}
      v1beta1.conditions:
      - {type: MachinesReady, remove: true}
      - {type: ControlPlaneComponentsHealthy, remove: true}
      - Ready=False Error InfrastructureTemplateCloningFailed: *infrastructureTemplateCloningFailed
      - MachinesCreated=False Error InfrastructureTemplateCloningFailed: *infrastructureTemplateCloningFailed
      - Resized=False Warning ScalingUp: Scaling up control plane to 1 replicas (actual 0)
      - Available=False Info WaitingForKubeadmInit
      v1beta2.conditions:
      - ScalingUp=True ScalingUp: Scaling up from 0 to 1 replicas
      - MachinesReady=True NoReplicas
      - Initialized=False NotInitialized
      - Available=False NotAvailable: Control plane not yet initialized
      - ControlPlaneComponentsHealthy=Unknown InspectionFailed: Waiting for Cluster control plane to be initialized
- at: 50m
  apply:
  - use: control-plane-machine-without-node
    id: 2kd7w
    instance: 1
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
      v1beta1.conditions:
      - Ready=False Warning ScalingUp @now: Scaling up control plane to 1 replicas (actual 0)
      - ControlPlaneReady=False Warning ScalingUp @now: Scaling up control plane to 1 replicas (actual 0)
  - KubeadmControlPlane prod-cp:
      status: {replicas: 1, updatedReplicas: 1, observedGeneration: 1}
      v1beta1.conditions:
      - Ready=False Warning ScalingUp @now: Scaling up control plane to 1 replicas (actual 0)
      - MachinesCreated=True
      - MachinesReady=True
      v1beta2.upToDateReplicas: 1
      v1beta2.conditions:
      - ScalingUp=False NotScalingUp
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-2kd7w:\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
- at: 56m
  patch:
  - Cluster prod:
      status.controlPlaneReady: true
      v1beta1.conditions: [Ready=True, ControlPlaneReady=True, ControlPlaneInitialized=True]
      v1beta2.conditions:
      - ControlPlaneInitialized=True Initialized
      - ControlPlaneAvailable=True Available
      - RemoteConnectionProbe=True ProbeSucceeded
      - Available=True Available
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 1, initialized: true}
      v1beta1.conditions: [Ready=True, Resized=True, Available=True, ControlPlaneComponentsHealthy=True]
      v1beta2.availableReplicas: 1
      v1beta2.conditions: [MachinesReady=True Ready, Initialized=True Initialized, Available=True Available, ControlPlaneComponentsHealthy=True Healthy]
  - use: machine-gets-node
    name: prod-cp-2kd7w
    instance: 1
    with:
      v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]
expect:
- {alert: ProvisioningFailed, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [15m, 25m], resolves: [50m, 60m], mentions: rootVolume}
