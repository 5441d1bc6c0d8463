story: >-
  The API server Pod of a control plane Machine that has run for days starts to crash. One ResourceUnhealthy on the
  Machine; the control plane and the Cluster summarise it.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 3, with: {status.ready: null}}
  - use: control-plane-machine
  - {use: control-plane-machine, id: 8nq4z, instance: 2}
  - {use: control-plane-machine, id: f5t9h, instance: 3}
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - ControlPlaneComponentsHealthy=False Error ControlPlaneComponentsUnhealthy: "Following machines are reporting control plane errors: prod-cp-2kd7w"
      v1beta2.availableReplicas: 2
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * APIServerPodHealthy: CrashLoopBackOff"
      - ControlPlaneComponentsHealthy=False NotHealthy: "* Machine prod-cp-2kd7w:\n  * APIServerPodHealthy: CrashLoopBackOff"
  - Machine prod-cp-2kd7w:
      v1beta1.conditions:
      - APIServerPodHealthy=False Error PodFailed: CrashLoopBackOff
      v1beta2.conditions:
      - APIServerPodHealthy=False Failed: CrashLoopBackOff
      - Ready=False NotReady: "* APIServerPodHealthy: CrashLoopBackOff"
      - Available=False NotReady
- at: 45m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions: [ControlPlaneComponentsHealthy=True]
      v1beta2.availableReplicas: 3
      v1beta2.conditions: [MachinesReady=True Ready, ControlPlaneComponentsHealthy=True Healthy]
  - Machine prod-cp-2kd7w:
      v1beta1.conditions: [APIServerPodHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, Ready=True Ready, Available=True Available]
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-cp-2kd7w}, fires: [20m, 30m], resolves: [45m, 55m], mentions: CrashLoopBackOff}
