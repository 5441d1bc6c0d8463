story: >-
  An upgrade names a machine template that was never applied. KCP returns before it marks any Machine outdated, so
  RollingOut stays False and observedGeneration lags. The old updatedReplicas falls to 0, and ScalingUp says that the
  template does not exist. The update is refused, which pages.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster}
  - {use: kubeadm-control-plane, replicas: 3, with: {spec.machineTemplate.spec.infrastructureRef: {kind: AWSMachineTemplate, name: cp-1-33}}}
  - {use: control-plane-machine, id: old1, instance: 1}
  - {use: control-plane-machine, id: old2, instance: 2}
  - {use: control-plane-machine, id: old3, instance: 3}
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      metadata.generation: 2
      spec.version: v1.34.2
      spec.machineTemplate.spec.infrastructureRef: {kind: AWSMachineTemplate, name: cp-1-34}
      v1beta1.updatedReplicas: 0
      v1beta2.conditions: [{ScalingUp=False NotScalingUp: Scaling up would be blocked because AWSMachineTemplate does not exist}]
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [10m, 22m], mentions: does not exist}
