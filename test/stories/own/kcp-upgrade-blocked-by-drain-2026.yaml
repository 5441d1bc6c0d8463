story: >-
  A control plane upgrade stops because a budget blocks the old Machine's drain. NodeDrainStuck names the cause, as a
  warning. A member that is due hides only RolloutStuck, so an hour without progress still pages for the control plane.
crds: 2026
until: 110m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - use: kubeadm-control-plane
  - {use: control-plane-machine, with: {v1beta1.conditions: [BootstrapReady=True Ready]}}
- at: 5m
  apply:
  - use: control-plane-machine-without-node
    version: v1.34.2
    with:
      v1beta1.conditions: [BootstrapReady=True Ready]
      v1beta2.conditions:
      - APIServerPodHealthy=Unknown InspectionFailed: &inspectionFailed Waiting for a Node with spec.providerID aws:///eu-west-1a/i-0c0ffee02 to exist
      - EtcdPodHealthy=Unknown InspectionFailed: *inspectionFailed
      - EtcdMemberHealthy=Unknown InspectionFailed: *inspectionFailed
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* KubeadmControlPlane prod-cp: Rolling out 1 not up-to-date replicas"
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.34.2
      status.replicas: 2
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (1 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 1 replicas (actual 2)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID aws:///eu-west-1a/i-0c0ffee02
            to exist"
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
  - Machine prod-cp-2kd7w:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.34.2 required"
- at: 9m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.readyReplicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-2kd7w: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
  - use: blocked-drain-starts
    name: prod-cp-2kd7w
    with:
      v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]
      v1beta2.conditions:
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
  - use: machine-gets-node
    name: prod-cp-r6c3v
    with:
      v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]
- at: 90m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Deleting @ Machine/prod-cp-2kd7w @now: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
  - {use: drain-ends, name: prod-cp-2kd7w}
- at: 92m
  patch:
  - Cluster prod: {v1beta2.conditions: [RollingOut=False NotRollingOut]}
  - KubeadmControlPlane prod-cp:
      status.replicas: 1
      v1beta1.readyReplicas: 1
      v1beta1.conditions: [Ready=True, Resized=True, MachinesReady=True, MachinesSpecUpToDate=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut, MachinesReady=True Ready, ScalingDown=False NotScalingDown]
  delete: [Machine prod-cp-2kd7w]
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: prod-cp-2kd7w}, fires: [39m, 49m], resolves: [90m, 100m], mentions: "disruption budget"}
- {alert: ControlPlaneUpdateStuck, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [69m, 79m], resolves: [90m, 102m]}
