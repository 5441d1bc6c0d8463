story: >-
  The new Machine of an upgrade in Cluster API 1.7 never joins, and the count in the condition's message changes now and
  then, which resets its time. The exporter is cut off for six minutes in every ten. The page comes all the same.
crds: 2024
until: 110m
steps:
- {at: 0m, apply: [use: kubeadm-cluster, use: kubeadm-control-plane, use: control-plane-machine]}
- at: 5m
  apply: [{use: control-plane-machine-without-node, id: n1}]
  patch: &rolling
  - KubeadmControlPlane prod-cp:
      generation: 2
      status.replicas: 2
      v1beta1.conditions: [MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec]
- {at: 10m, every: 10m, through: 100m, connected: false}
- {at: 16m, every: 10m, through: 106m, connected: true}
- {at: 25m, every: 20m, through: 105m, patch: *rolling}
expect:
- {alert: ControlPlaneUpdateStuck, labels: {name: prod-cp}, fires: [65m, 80m]}
tolerate: [{alert: ProvisioningStuck}, {alert: ConditionExporterWatchFailing}]
