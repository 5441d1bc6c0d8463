story: >-
  A control plane Node has no Machine. No child can be blamed, so the KubeadmControlPlane is the cause.
crds: 2024
until: 65m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, with: {status.ready: null, v1beta1.conditions: [EtcdClusterHealthy=True]}}
  - use: control-plane-machine
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - EtcdClusterHealthy=False Error EtcdClusterUnhealthy: Control plane node ip-10-0-1-9 does not have a corresponding machine
- at: 45m
  patch:
  - KubeadmControlPlane prod-cp: {v1beta1.conditions: [EtcdClusterHealthy=True]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "corresponding machine"}
