story: >-
  After the first Machine of an upgrade, GitOps prunes the new machine template. KCP now returns at the start of each
  reconcile, with no Event, and says in ScalingUp that the template does not exist. The update cannot go on, which pages
  with those words.
crds: 2025
until: 110m
steps:
- at: 0m
  apply:
  - {use: kubeadm-cluster}
  - {use: kubeadm-control-plane, replicas: 3}
  - {use: control-plane-machine, id: old1, instance: 1}
  - {use: control-plane-machine, id: old2, instance: 2}
  - {use: control-plane-machine, id: old3, instance: 3}
- at: 5m
  patch:
  - {Machine prod-cp-old1: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - {Machine prod-cp-old2: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - {Machine prod-cp-old3: {v1beta2.conditions: [UpToDate=False NotUpToDate]}}
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.32.2
      v1beta1.updatedReplicas: 0
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (0 replicas up to date)}
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: new1, instance: 4, version: v1.32.2}]
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 1
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 3 replicas (actual 4)}
      v1beta2.upToDateReplicas: 1
- at: 11m
  patch:
  - {use: machine-gets-node, name: prod-cp-new1, instance: 4}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 4, v1beta2.readyReplicas: 4, v1beta2.availableReplicas: 4}}
  - {use: drain-starts, name: prod-cp-old1}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 3, v1beta2.availableReplicas: 3}}
- at: 14m
  delete: [Machine prod-cp-old1]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.readyReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)}
      - Resized=True
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas}]
  apply: [{use: control-plane-machine-without-node, id: new2, instance: 5, version: v1.32.2}]
- at: 14m
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 4
      v1beta1.updatedReplicas: 2
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)}
      - {Resized=False Warning ScalingDown @now: Scaling down control plane to 3 replicas (actual 4)}
      v1beta2.upToDateReplicas: 2
- at: 20m
  patch:
  - {use: machine-gets-node, name: prod-cp-new2, instance: 5}
  - {KubeadmControlPlane prod-cp: {v1beta1.readyReplicas: 4, v1beta2.readyReplicas: 4, v1beta2.availableReplicas: 4}}
  - {use: drain-starts, name: prod-cp-old2}
  - {KubeadmControlPlane prod-cp: {v1beta2.readyReplicas: 3, v1beta2.availableReplicas: 3}}
- at: 23m
  delete: [Machine prod-cp-old2]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1.readyReplicas: 3
      v1beta1.conditions:
      - {MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)}
      - Resized=True
      v1beta2.conditions: [{RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas}]
  - KubeadmControlPlane prod-cp:
      v1beta2.conditions: [{ScalingUp=False NotScalingUp: Scaling up would be blocked because AWSMachineTemplate does not exist}]
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: KubeadmControlPlane, name: prod-cp}, fires: [28m, 40m], mentions: does not exist}
