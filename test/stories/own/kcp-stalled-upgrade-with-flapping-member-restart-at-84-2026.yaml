story: >-
  A control plane upgrade stalls with its first new Machine, whose Node is ready for two minutes in every ten. That is
  progress only once: one unbroken page. The exporter restarts at minute 84.
crds: 2026
until: 200m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 3}
  - use: control-plane-machine
  - {use: control-plane-machine, id: 8nq4z, instance: 2}
  - {use: control-plane-machine, id: f5t9h, instance: 3}
- at: 5m
  apply:
  - {use: control-plane-machine-without-node, id: new1, instance: 4, version: v1.34.2}
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.34.2
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
- at: 10m
  patch:
  - {use: machine-gets-node, name: prod-cp-new1, instance: 4}
- at: 10m
  every: 10m
  through: 190m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 4}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 4, availableReplicas: 4}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
- at: 12m
  every: 10m
  through: 192m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
  - {use: node-stops-reporting, name: prod-cp-new1}
- at: 20m
  every: 10m
  through: 190m
  patch:
  - {use: node-recovers, name: prod-cp-new1}
- {at: 84m, restart: true}
expect:
- {alert: ControlPlaneUpdateStuck, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [65m, 82m]}
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: Machine}}
