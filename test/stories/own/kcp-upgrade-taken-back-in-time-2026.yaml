story: >-
  The first Machine of a template change never joins. After 50 minutes the change is taken back, so that Machine is the
  outdated one, and its instance takes 14 minutes to terminate. The control plane got further at minute 55, which the
  exporter forgets in a restart. Nothing pages.
crds: 2026
until: 85m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 3}
  - {use: control-plane-machine, id: a1}
  - {use: control-plane-machine, id: a2, instance: 2}
  - {use: control-plane-machine, id: a3, instance: 3}
- at: 5m
  apply: [{use: control-plane-machine-without-node, id: b1, instance: 4, version: v1.33.4}]
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 2
      status: {replicas: 4, upToDateReplicas: 1}
      status.conditions: [RollingOut=True RollingOut: Rolling out 3 not up-to-date replicas]
- at: 55m
  patch:
  - KubeadmControlPlane prod-cp:
      generation: 3
      status.upToDateReplicas: 3
      status.conditions: [RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas]
- at: 56m
  patch:
  - Machine prod-cp-b1:
      metadata.deletionTimestamp: "@now"
      status.conditions: [Deleting=True WaitingForInfrastructureDeletion: Waiting for AWSMachine to be deleted]
- {at: 58m, restart: true}
- at: 70m
  delete: [Machine prod-cp-b1]
  patch: [KubeadmControlPlane prod-cp: {status.replicas: 3, status.conditions: [RollingOut=False NotRollingOut]}]
expect:
- {alert: ProvisioningStuck, labels: {name: prod-cp-b1}, fires: [35m, 45m], resolves: [55m, 76m]}
