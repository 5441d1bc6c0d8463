story: >-
  Three control plane Machines are replaced in 96 minutes. Each new one has a missing Pod, with severity Error, for some
  minutes, and each old one drains for 20. There is progress every 32 minutes, so nothing fires, also after a restart.
crds: 2025
until: 125m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 3, with: {status.ready: null}}
  - use: control-plane-machine
  - {use: control-plane-machine, id: 8nq4z, instance: 2}
  - {use: control-plane-machine, id: f5t9h, instance: 3}
- at: 4m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 3 replicas with outdated spec (0 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress: Rolling 3 replicas with outdated spec (0 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* KubeadmControlPlane prod-cp: Rolling out 3 not up-to-date replicas"
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec.version: v1.32.2
      status.updatedReplicas: 0
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 3 replicas with outdated spec (0 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress: Rolling 3 replicas with outdated spec (0 replicas up to date)
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions:
      - RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas
  - Machine prod-cp-2kd7w:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.32.2 required"
  - Machine prod-cp-8nq4z:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.32.2 required"
  - Machine prod-cp-f5t9h:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.31.4, v1.32.2 required"
- at: 5m
  apply:
  - use: control-plane-machine
    born: "@now"
    id: r6c3v
    version: v1.32.2
    instance: 4
    with:
      v1beta1.conditions:
      - EtcdPodHealthy=False Error PodMissing: Pod etcd is missing
      v1beta2.conditions:
      - EtcdPodHealthy=False DoesNotExist: Pod etcd is missing
      - Ready=False NotReady: "* EtcdPodHealthy: Pod etcd is missing"
      - Available=False NotReady
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
  - KubeadmControlPlane prod-cp:
      status: {replicas: 4, readyReplicas: 4, updatedReplicas: 1}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 3 replicas (actual 4)
      - ControlPlaneComponentsHealthy=False Error ControlPlaneComponentsUnhealthy: "Following machines are reporting control plane errors: prod-cp-r6c3v"
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 3 replicas with outdated spec (1 replicas up to date)
      v1beta2.upToDateReplicas: 1
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-r6c3v:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ControlPlaneComponentsHealthy=False NotHealthy: "* Machine prod-cp-r6c3v:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ScalingDown=True ScalingDown: Scaling down from 4 to 3 replicas
- at: 16m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-2kd7w: 3 of 4 completed
      - ControlPlaneComponentsHealthy=True
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
      - ControlPlaneComponentsHealthy=True Healthy
  - use: drain-starts
    name: prod-cp-2kd7w
    with:
      v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]
      v1beta2.conditions:
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
  - Machine prod-cp-r6c3v:
      v1beta1.conditions: [EtcdPodHealthy=True]
      v1beta2.conditions: [EtcdPodHealthy=True Running, Ready=True Ready, Available=True Available]
- at: 36m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* KubeadmControlPlane prod-cp: Rolling out 2 not up-to-date replicas"
  - KubeadmControlPlane prod-cp:
      status: {replicas: 3, readyReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      - Resized=True
      - MachinesReady=True
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: Rolling out 2 not up-to-date replicas
      - MachinesReady=True Ready
      - ScalingDown=False NotScalingDown
  delete: [Machine prod-cp-2kd7w]
- at: 37m
  apply:
  - use: control-plane-machine
    born: "@now"
    id: w9b2l
    version: v1.32.2
    instance: 5
    with:
      v1beta1.conditions:
      - EtcdPodHealthy=False Error PodMissing: Pod etcd is missing
      v1beta2.conditions:
      - EtcdPodHealthy=False DoesNotExist: Pod etcd is missing
      - Ready=False NotReady: "* EtcdPodHealthy: Pod etcd is missing"
      - Available=False NotReady
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
  - KubeadmControlPlane prod-cp:
      status: {replicas: 4, readyReplicas: 4, updatedReplicas: 2}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 3 replicas (actual 4)
      - ControlPlaneComponentsHealthy=False Error ControlPlaneComponentsUnhealthy: "Following machines are reporting control plane errors: prod-cp-w9b2l"
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 2 replicas with outdated spec (2 replicas up to date)
      v1beta2.upToDateReplicas: 2
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-w9b2l:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ControlPlaneComponentsHealthy=False NotHealthy: "* Machine prod-cp-w9b2l:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ScalingDown=True ScalingDown: Scaling down from 4 to 3 replicas
- at: 48m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-8nq4z: 3 of 4 completed
      - ControlPlaneComponentsHealthy=True
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-8nq4z:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
      - ControlPlaneComponentsHealthy=True Healthy
  - use: drain-starts
    name: prod-cp-8nq4z
    with:
      v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]
      v1beta2.conditions:
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
  - Machine prod-cp-w9b2l:
      v1beta1.conditions: [EtcdPodHealthy=True]
      v1beta2.conditions: [EtcdPodHealthy=True Running, Ready=True Ready, Available=True Available]
- at: 68m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* KubeadmControlPlane prod-cp: Rolling out 1 not up-to-date replicas"
  - KubeadmControlPlane prod-cp:
      status: {replicas: 3, readyReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)
      - Resized=True
      - MachinesReady=True
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (2 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas
      - MachinesReady=True Ready
      - ScalingDown=False NotScalingDown
  delete: [Machine prod-cp-8nq4z]
- at: 69m
  apply:
  - use: control-plane-machine
    born: "@now"
    id: z4m8j
    version: v1.32.2
    instance: 6
    with:
      v1beta1.conditions:
      - EtcdPodHealthy=False Error PodMissing: Pod etcd is missing
      v1beta2.conditions:
      - EtcdPodHealthy=False DoesNotExist: Pod etcd is missing
      - Ready=False NotReady: "* EtcdPodHealthy: Pod etcd is missing"
      - Available=False NotReady
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      - ControlPlaneReady=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
  - KubeadmControlPlane prod-cp:
      status: {replicas: 4, readyReplicas: 4, updatedReplicas: 3}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 3 replicas (actual 4)
      - ControlPlaneComponentsHealthy=False Error ControlPlaneComponentsUnhealthy: "Following machines are reporting control plane errors: prod-cp-z4m8j"
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (3 replicas up to date)
      v1beta2.upToDateReplicas: 3
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-z4m8j:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ControlPlaneComponentsHealthy=False NotHealthy: "* Machine prod-cp-z4m8j:\n  * EtcdPodHealthy: Pod etcd is missing"
      - ScalingDown=True ScalingDown: Scaling down from 4 to 3 replicas
- {at: 72m, restart: true}
- at: 80m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-f5t9h: 3 of 4 completed
      - ControlPlaneComponentsHealthy=True
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-f5t9h:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
      - ControlPlaneComponentsHealthy=True Healthy
  - use: drain-starts
    name: prod-cp-f5t9h
    with:
      v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]
      v1beta2.conditions:
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
  - Machine prod-cp-z4m8j:
      v1beta1.conditions: [EtcdPodHealthy=True]
      v1beta2.conditions: [EtcdPodHealthy=True Running, Ready=True Ready, Available=True Available]
- at: 100m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True], v1beta2.conditions: [RollingOut=False NotRollingOut]}
  - KubeadmControlPlane prod-cp:
      status: {replicas: 3, readyReplicas: 3}
      v1beta1.conditions: [Ready=True, Resized=True, MachinesReady=True, MachinesSpecUpToDate=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut, MachinesReady=True Ready, ScalingDown=False NotScalingDown]
  delete: [Machine prod-cp-f5t9h]
expect: []
