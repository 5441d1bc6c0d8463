story: >-
  The management cluster cannot reach a self-managed cluster. Five minutes later every Machine and the control plane
  turn Unknown with ConnectionDown. One alert, on the Cluster, and none on the Machines while they catch up afterwards.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster, with: {v1beta2.conditions: [WorkersAvailable=True Available, WorkerMachinesReady=True Ready]}}
  - use: kubeadm-control-plane
  - {use: control-plane-machine, with: {v1beta1.conditions: [BootstrapReady=True Ready]}}
  - {use: deployment, with: {spec.template.spec.bootstrap.configRef.kind: KubeadmConfigTemplate}}
  - use: set
  - {use: machine, instance: 2, with: {spec.bootstrap.configRef.kind: KubeadmConfig, v1beta1.conditions: [BootstrapReady=True Ready]}}
- at: 5m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
      - Available=False NotAvailable: "* RemoteConnectionProbe: Remote connection probe failed"
- at: 10m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - ControlPlaneAvailable=False NotAvailable: &notAvailable "* There are no Machines with healthy control plane components, at least 1 required"
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy: Last successful probe at
            2026-06-10T09:04:00Z"
      - Available=False NotAvailable: "* ControlPlaneAvailable:\n  * There are no Machines with healthy control plane components, at least 1 required"
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-2kd7w:\n  * NodeHealthy: Last successful probe at 2026-06-10T09:04:00Z"
      - Available=False NotAvailable: *notAvailable
      - ControlPlaneComponentsHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
  - Machine prod-cp-2kd7w:
      v1beta2.conditions:
      - NodeHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
      - APIServerPodHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
      - EtcdPodHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
      - EtcdMemberHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
      - Ready=Unknown ReadyUnknown: "* NodeHealthy: Last successful probe at 2026-06-10T09:04:00Z"
      - Available=False NotReady
  - use: deployment-lacks-machines
    available: 0
    replicas: 1
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta2.conditions:
      - NodeHealthy=Unknown ConnectionDown: Last successful probe at 2026-06-10T09:04:00Z
      - Ready=Unknown ReadyUnknown: "* NodeHealthy: Last successful probe at 2026-06-10T09:04:00Z"
      - Available=False NotReady
- {at: 30m, restart: true}
- at: 45m
  patch:
  - Cluster prod: {v1beta2.conditions: [RemoteConnectionProbe=True ProbeSucceeded]}
- at: 47m
  patch:
  - {use: cluster-sees-workers-ready, with: {v1beta2.conditions: [ControlPlaneAvailable=True Available]}}
  - KubeadmControlPlane prod-cp:
      status: {readyReplicas: 1, availableReplicas: 1}
      v1beta1.readyReplicas: 1
      v1beta2.conditions: [MachinesReady=True Ready, Available=True Available, ControlPlaneComponentsHealthy=True Healthy]
  - use: machine-gets-node
    name: prod-cp-2kd7w
    instance: 1
    with: {v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]}
  - use: deployment-is-ready
  - use: set-is-ready
  - {use: machine-gets-node, name: prod-workers-7xk2p-4hq9d}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Cluster, name: prod}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Remote connection probe failed"}
