story: >-
  A policy refuses the first Machine of an upgrade for an hour and a half. Once it is mended, a Machine is made at once
  and joins in 13 minutes, as on metal instances. One page for the refusal, and no second one for an upgrade that is
  moving again.
crds: 2026
until: 135m
steps:
- {at: 0m, apply: [{use: kubeadm-cluster}, {use: kubeadm-control-plane, replicas: 1}, {use: control-plane-machine, id: old1, instance: 1}]}
- at: 5m
  patch:
  - {Machine prod-cp-old1: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.34.2
      v1beta1.updatedReplicas: 0
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (0 replicas up to date)}
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas}]
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 1
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 10m30s
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 16
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 16m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 17
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 26m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 18
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 36m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 19
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 46m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 20
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- {at: 50m, restart: true}
- at: 56m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 21
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 66m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 22
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 76m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 23
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 86m
  apply:
  - use: machine-not-created
    born: '@5m'
    count: 24
    error: 'admission webhook "policy.example.com" denied the request: instance type is not allowed'
- at: 96m
  apply: [{use: control-plane-machine-without-node, id: new1, instance: 2, version: v1.34.2}]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 2
      v1beta1.updatedReplicas: 1
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 1 replicas (actual 2)}
      v1beta2.upToDateReplicas: 1
- at: 109m
  patch:
  - {use: machine-gets-node, name: prod-cp-new1, instance: 2}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 2, v1beta2.readyReplicas: 2, v1beta2.availableReplicas: 2}}
  - {use: drain-starts, name: prod-cp-old1}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 1, v1beta2.availableReplicas: 1}}
- at: 113m
  delete: [Machine prod-cp-old1]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 1
      v1beta1.readyReplicas: 1
      v1beta1.conditions: [MachinesSpecUpToDate=True, Resized=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut]
expect:
- alert: ControlPlaneUpdateFailed
  labels: {kind: KubeadmControlPlane, name: prod-cp}
  fires: [10m, 20m]
  resolves: [96m, 106m]
  mentions: not allowed
