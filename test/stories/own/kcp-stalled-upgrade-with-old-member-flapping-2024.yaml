story: >-
  A control plane upgrade stalls on a Machine that never joins, while an old Machine's Node drops out for two minutes in
  every ten. The exporter restarts. One unbroken page.
crds: 2024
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
  - {use: control-plane-machine-without-node, id: new1, instance: 4, version: v1.30.2}
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.30.2
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
- at: 10m
  every: 10m
  through: 190m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 2}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 2, availableReplicas: 2}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
  - {use: node-stops-reporting, name: prod-cp-2kd7w}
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
  - {use: node-recovers, name: prod-cp-2kd7w}
- {at: 101m, restart: true}
expect:
- {alert: ControlPlaneUpdateStuck, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [65m, 75m]}
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-cp-new1}, fires: [35m, 45m]}
