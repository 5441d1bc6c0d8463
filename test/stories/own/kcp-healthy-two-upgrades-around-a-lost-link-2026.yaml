story: >-
  The exporter is cut off during a control plane upgrade. That ends well, and another begins an hour later, just before the
  link returns with the same counts as when it broke. The second is timed from its own start, and ends well too.
crds: 2026
until: 130m
steps:
- {at: 0m, apply: [use: kubeadm-cluster, use: kubeadm-control-plane, use: control-plane-machine]}
- at: 5m
  apply: [{use: control-plane-machine-without-node, id: new1, version: v1.34.2}]
  patch:
  - KubeadmControlPlane prod-cp: &rolling
      generation: 2
      spec.version: v1.34.2
      status.replicas: 2
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas]
- {at: 7m, connected: false}
- {at: 9m, patch: [{use: machine-gets-node, name: prod-cp-new1}]}
- at: 15m
  delete: [Machine prod-cp-2kd7w]
  patch: &done [KubeadmControlPlane prod-cp: {status.replicas: 1, v1beta2.conditions: [RollingOut=False NotRollingOut]}]
- at: 80m
  apply: [{use: control-plane-machine-without-node, id: new2, version: v1.35.0}]
  patch: [KubeadmControlPlane prod-cp: {<<: *rolling, generation: 3, spec.version: v1.35.0}]
- {at: 81m, connected: true}
- {at: 86m, patch: [{use: machine-gets-node, name: prod-cp-new2}]}
- {at: 95m, delete: [Machine prod-cp-new1], patch: *done}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
