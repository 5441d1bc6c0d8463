story: >-
  A control plane is scaled from one to three while CAPA's webhook restarts, so one clone fails. The next try works.
  MachinesCreated is set True only once there are as many Machines as wanted, so the error stays for the nine minutes
  that the second Machine takes to join. Nothing fires.
crds: 2025
until: 45m
steps:
- {at: 0m, apply: [use: kubeadm-cluster, use: kubeadm-control-plane, {use: control-plane-machine, id: a1}]}
- at: 5m
  patch:
  - KubeadmControlPlane prod-cp:
      metadata.generation: 2
      spec.replicas: 3
      v1beta1.conditions:
      - Ready=False Error InfrastructureTemplateCloningFailed: &error "failed to create AWSMachine: failed calling webhook: connection refused"
      - MachinesCreated=False Error InfrastructureTemplateCloningFailed: *error
      - Resized=False Warning ScalingUp: Scaling up control plane to 3 replicas (actual 1)
      v1beta2.conditions: [ScalingUp=True ScalingUp: Scaling up from 1 to 3 replicas]
  apply: [&failed {use: machine-not-created, error: *error, born: "@5m"}]
- {at: 5m10s, apply: [{<<: *failed, count: 9}]}
- at: 5m20s
  apply: [{use: control-plane-machine-without-node, id: a2, instance: 2, version: v1.31.4}]
  patch:
  - KubeadmControlPlane prod-cp: {generation: 2, status.replicas: 2, v1beta1.updatedReplicas: 2, v1beta2.upToDateReplicas: 2}
- at: 14m
  apply: [{use: control-plane-machine-without-node, id: a3, instance: 3, version: v1.31.4}]
  patch:
  - {use: machine-gets-node, name: prod-cp-a2, instance: 2}
  - KubeadmControlPlane prod-cp:
      status.replicas: 3
      v1beta1: {updatedReplicas: 3, readyReplicas: 2}
      v1beta2: {upToDateReplicas: 3, readyReplicas: 2, availableReplicas: 2}
      v1beta1.conditions: [MachinesCreated=True, Ready=False Warning ScalingUp @now: Scaling up control plane to 3 replicas (actual 2)]
      v1beta2.conditions: [ScalingUp=False NotScalingUp]
- at: 23m
  patch:
  - {use: machine-gets-node, name: prod-cp-a3, instance: 3}
  - KubeadmControlPlane prod-cp:
      v1beta1.readyReplicas: 3
      v1beta2: {readyReplicas: 3, availableReplicas: 3}
      v1beta1.conditions: [Ready=True, Resized=True]
expect: []
