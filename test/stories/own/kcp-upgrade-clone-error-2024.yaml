story: >-
  A KubeadmControlPlane upgrade cannot clone its machine template. It has as many Machines as it wants, so it sets
  MachinesCreated back to True before it saves it. The error is only in an Event, which its retries repeat ever more slowly.
crds: 2024
until: 70m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, with: {status.ready: null}}
  - use: control-plane-machine
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.30.2
      status.updatedReplicas: 0
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
- {at: 5m, apply: [&failed {use: machine-not-created, born: "@5m", error: 'admission webhook denied the request'}]}
- {at: 6m20s, apply: [{<<: *failed, count: 14}]}
- {at: 7m40s, apply: [{<<: *failed, count: 15}]}
- {at: 10m30s, apply: [{<<: *failed, count: 16}]}
- {at: 16m, apply: [{<<: *failed, count: 17}]}
- {at: 26m, apply: [{<<: *failed, count: 18}]}
- {at: 36m, apply: [{<<: *failed, count: 19}]}
- at: 40m
  apply:
  - {use: control-plane-machine-without-node, version: v1.30.2}
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
  - KubeadmControlPlane prod-cp:
      status: {replicas: 2, updatedReplicas: 1}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 1 replicas (actual 2)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
- at: 44m
  patch:
  - KubeadmControlPlane prod-cp:
      status.readyReplicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-2kd7w: 1 of 2 completed
  - use: drain-starts
    name: prod-cp-2kd7w
    with: {v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]}
  - {use: machine-gets-node, name: prod-cp-r6c3v, with: {v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]}}
- at: 46m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Deleting @ Machine/prod-cp-2kd7w @now: 1 of 2 completed
  - {use: drain-ends, name: prod-cp-2kd7w}
- at: 48m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}
  - KubeadmControlPlane prod-cp:
      status: {replicas: 1, readyReplicas: 1}
      v1beta1.conditions: [Ready=True, Resized=True, MachinesReady=True, MachinesSpecUpToDate=True]
  delete: [Machine prod-cp-2kd7w]
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: KubeadmControlPlane, name: prod-cp},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "denied the request"}
