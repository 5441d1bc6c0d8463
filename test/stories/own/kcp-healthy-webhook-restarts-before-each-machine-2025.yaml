story: >-
  The provider's webhook is away for a minute or so just as the first and the third Machine of an upgrade are cloned.
  Both times the same Event is counted up, and the next try works. The exporter restarts while that Event lives. Nothing
  fires.
crds: 2025
until: 75m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster}
  - {use: kubeadm-control-plane, replicas: 3}
  - {use: control-plane-machine, id: old1, instance: 1}
  - {use: control-plane-machine, id: old2, instance: 2}
  - {use: control-plane-machine, id: old3, instance: 3}
- at: 5m
  patch:
  - {Machine prod-cp-old1: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - {Machine prod-cp-old2: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - {Machine prod-cp-old3: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.32.2
      v1beta1.updatedReplicas: 0
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (0 replicas up to date)}
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas}]
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 1
    error: 'failed calling webhook "default.awsmachine.infrastructure.cluster.x-k8s.io": connection refused'
- at: 5m42s
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 13
    error: 'failed calling webhook "default.awsmachine.infrastructure.cluster.x-k8s.io": connection refused'
- at: 6m24s
  apply: [{use: control-plane-machine-without-node, id: new1, instance: 4, version: v1.32.2}]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 1
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 3 replicas (actual 4)}
      v1beta2.upToDateReplicas: 1
- at: 13m24s
  patch:
  - {use: machine-gets-node, name: prod-cp-new1, instance: 4}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 4, v1beta2.readyReplicas: 4, v1beta2.availableReplicas: 4}}
  - {use: drain-starts, name: prod-cp-old1}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 3, v1beta2.availableReplicas: 3}}
- at: 16m24s
  delete: [Machine prod-cp-old1]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.readyReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)}
      - Resized=True
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: new2, instance: 5, version: v1.32.2}]
- at: 16m24s
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 2
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 3 replicas (actual 4)}
      v1beta2.upToDateReplicas: 2
- at: 23m24s
  patch:
  - {use: machine-gets-node, name: prod-cp-new2, instance: 5}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 4, v1beta2.readyReplicas: 4, v1beta2.availableReplicas: 4}}
  - {use: drain-starts, name: prod-cp-old2}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 3, v1beta2.availableReplicas: 3}}
- at: 26m24s
  delete: [Machine prod-cp-old2]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.readyReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)}
      - Resized=True
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas}]
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 14
    error: 'failed calling webhook "default.awsmachine.infrastructure.cluster.x-k8s.io": connection refused'
- {at: 27m, restart: true}
- at: 27m48s
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 27
    error: 'failed calling webhook "default.awsmachine.infrastructure.cluster.x-k8s.io": connection refused'
- at: 29m6s
  apply: [{use: control-plane-machine-without-node, id: new3, instance: 6, version: v1.32.2}]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 3 replicas (actual 4)}
      v1beta2.upToDateReplicas: 3
- at: 36m6s
  patch:
  - {use: machine-gets-node, name: prod-cp-new3, instance: 6}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 4, v1beta2.readyReplicas: 4, v1beta2.availableReplicas: 4}}
  - {use: drain-starts, name: prod-cp-old3}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 3, v1beta2.availableReplicas: 3}}
- at: 39m6s
  delete: [Machine prod-cp-old3]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.readyReplicas: 3
      v1beta1.conditions: [MachinesSpecUpToDate=True, Resized=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut]
expect: []
