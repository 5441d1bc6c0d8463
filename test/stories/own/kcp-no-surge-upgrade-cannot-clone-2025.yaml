story: >-
  With maxSurge 0 an upgrade first removes a Machine, and then cannot clone its replacement. The control plane is left
  with two members, and MachinesCreated says why. The workload cluster's probe flaps meanwhile. One unbroken page, with
  the webhook's words.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 3}
  - {use: control-plane-machine, id: a1}
  - {use: control-plane-machine, id: a2, instance: 2}
  - {use: control-plane-machine, id: a3, instance: 3}
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      spec: {version: v1.32.2, rolloutStrategy: {rollingUpdate: {maxSurge: 0}}}
      v1beta1.updatedReplicas: 0
      v1beta2.upToDateReplicas: 0
      v1beta2.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
  - {use: drain-starts, name: prod-cp-a1}
- at: 10m
  delete: [Machine prod-cp-a1]
  patch:
  - KubeadmControlPlane prod-cp:
      status.replicas: 2
      v1beta1.readyReplicas: 2
      v1beta2: {readyReplicas: 2, availableReplicas: 2}
      v1beta1.conditions:
      - Resized=False Warning ScalingUp: Scaling up control plane to 3 replicas (actual 2)
      - Ready=False Error InfrastructureTemplateCloningFailed: &error "failed to create AWSMachine: admission webhook denied the request"
      - MachinesCreated=False Error InfrastructureTemplateCloningFailed: *error
- {at: 12m, every: 8m, through: 60m, patch: [Cluster prod: {v1beta2.conditions: [RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed]}]}
- {at: 16m, every: 8m, through: 64m, patch: [Cluster prod: {v1beta2.conditions: [RemoteConnectionProbe=True ProbeSucceeded]}]}
- {at: 45m, restart: true}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {name: prod-cp}, fires: [15m, 26m], mentions: denied the request}
