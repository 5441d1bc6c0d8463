story: >-
  The new Machine of a control plane upgrade never joins, and a health check replaces it every 20 minutes. A backup
  pauses the Cluster for two minutes in every twenty. One unbroken page.
crds: 2026
until: 150m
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
- at: 18m
  every: 20m
  through: 138m
  patch:
  - use: cluster-pauses
- at: 20m
  every: 20m
  through: 140m
  patch:
  - use: cluster-resumes
- at: 25m
  apply:
  - {use: control-plane-machine-without-node, id: new2, instance: 5, version: v1.34.2}
  delete: [Machine prod-cp-new1]
- at: 45m
  apply:
  - {use: control-plane-machine-without-node, id: new3, instance: 6, version: v1.34.2}
  delete: [Machine prod-cp-new2]
- at: 65m
  apply:
  - {use: control-plane-machine-without-node, id: new4, instance: 7, version: v1.34.2}
  delete: [Machine prod-cp-new3]
- at: 85m
  apply:
  - {use: control-plane-machine-without-node, id: new5, instance: 8, version: v1.34.2}
  delete: [Machine prod-cp-new4]
- at: 105m
  apply:
  - {use: control-plane-machine-without-node, id: new6, instance: 9, version: v1.34.2}
  delete: [Machine prod-cp-new5]
- at: 125m
  apply:
  - {use: control-plane-machine-without-node, id: new7, instance: 10, version: v1.34.2}
  delete: [Machine prod-cp-new6]
- at: 145m
  apply:
  - {use: control-plane-machine-without-node, id: new8, instance: 11, version: v1.34.2}
  delete: [Machine prod-cp-new7]
expect:
- {alert: ControlPlaneUpdateStuck, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [65m, 80m]}
