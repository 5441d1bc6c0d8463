story: >-
  The certificates have 25 days left, so no notice is due. The owner sets certificatesExpiryDays to 30, and the control
  plane at once replaces its three Machines in half an hour. It renews as soon as it is asked to, so it is never a day
  late and nothing fires.
crds: 2025
until: 55m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster}
  - {use: kubeadm-control-plane, replicas: 3}
  - {use: control-plane-machine, id: a, instance: 1, with: {status.certificatesExpiryDate: '@600h'}}
  - {use: control-plane-machine, id: b, instance: 2, with: {status.certificatesExpiryDate: '@600h'}}
  - {use: control-plane-machine, id: c, instance: 3, with: {status.certificatesExpiryDate: '@600h'}}
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.rolloutBefore.certificatesExpiryDays: 30
      status.replicas: 4
      v1beta1.updatedReplicas: 1
      v1beta2.upToDateReplicas: 1
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)}
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: d, instance: 4}]
- at: 10m
  patch:
  - {use: machine-gets-node, name: prod-cp-d, instance: 4, with: {status.certificatesExpiryDate: '@8760h'}}
  - {use: drain-starts, name: prod-cp-a}
- {at: 14m, delete: [Machine prod-cp-a], patch: [{KubeadmControlPlane prod-cp: {status.replicas: 3}}]}
- at: 15m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 2
      v1beta2.upToDateReplicas: 2
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)}
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: e, instance: 5}]
- at: 20m
  patch:
  - {use: machine-gets-node, name: prod-cp-e, instance: 5, with: {status.certificatesExpiryDate: '@8760h'}}
  - {use: drain-starts, name: prod-cp-b}
- {at: 24m, delete: [Machine prod-cp-b], patch: [{KubeadmControlPlane prod-cp: {status.replicas: 3}}]}
- at: 25m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 3
      v1beta2.upToDateReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)}
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: f, instance: 6}]
- at: 30m
  patch:
  - {use: machine-gets-node, name: prod-cp-f, instance: 6, with: {status.certificatesExpiryDate: '@8760h'}}
  - {use: drain-starts, name: prod-cp-c}
- at: 34m
  delete: [Machine prod-cp-c]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.conditions: [MachinesSpecUpToDate=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut]
expect: []
