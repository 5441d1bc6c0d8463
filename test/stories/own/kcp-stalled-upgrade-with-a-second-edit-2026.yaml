story: >-
  A control plane upgrade stalls on a Machine that never joins. At minute 90 its owner asks for another patch release, to no avail.
  The upgrade gets no further, so it pages after an hour, unbroken.
crds: 2026
until: 150m
steps:
- {at: 0m, apply: [use: kubeadm-cluster, use: kubeadm-control-plane, use: control-plane-machine]}
- at: 5m
  apply: [{use: control-plane-machine-without-node, id: new1, version: v1.34.2}]
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.34.2
      status.replicas: 2
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas]
- at: 90m
  patch: [KubeadmControlPlane prod-cp: {generation: 3, spec.version: v1.34.3, v1beta1.updatedReplicas: 0, v1beta2.upToDateReplicas: 0}]
expect:
- {alert: ControlPlaneUpdateStuck, labels: {name: prod-cp}, fires: [65m, 75m]}
tolerate: [{alert: ProvisioningStuck, labels: {name: prod-cp-new1}}]
