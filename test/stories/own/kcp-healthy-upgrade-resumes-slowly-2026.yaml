story: >-
  A control plane upgrade is paused for two hours after its first Machine. Afterwards its next Machine takes 14 minutes
  to join, as on bare metal. Nothing fires.
crds: 2026
until: 220m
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
- at: 19m
  patch:
  - {use: machine-gets-node, name: prod-cp-new1, instance: 4}
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 1, readyReplicas: 4}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 4, availableReplicas: 4}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
- at: 23m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1: {updatedReplicas: 1, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 1, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas]
  - use: cluster-pauses
  delete: [Machine prod-cp-2kd7w]
- at: 143m
  patch:
  - use: cluster-resumes
- at: 144m
  apply:
  - {use: control-plane-machine-without-node, id: new2, instance: 5, version: v1.34.2}
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 2, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 2, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas]
- at: 158m
  patch:
  - {use: machine-gets-node, name: prod-cp-new2, instance: 5}
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 2, readyReplicas: 4}
      v1beta2: {upToDateReplicas: 2, readyReplicas: 4, availableReplicas: 4}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas]
- at: 162m
  apply:
  - {use: control-plane-machine-without-node, id: new3, instance: 6, version: v1.34.2}
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 3, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 3, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas]
  delete: [Machine prod-cp-8nq4z]
- at: 176m
  patch:
  - {use: machine-gets-node, name: prod-cp-new3, instance: 6}
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1: {updatedReplicas: 3, readyReplicas: 4}
      v1beta2: {upToDateReplicas: 3, readyReplicas: 4, availableReplicas: 4}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas]
- at: 180m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1: {updatedReplicas: 3, readyReplicas: 3}
      v1beta2: {upToDateReplicas: 3, readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions: [Ready=True, MachinesSpecUpToDate=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut]
  delete: [Machine prod-cp-f5t9h]
expect: []
