story: >-
  One commit raises the control plane and the workers. A preflight check keeps the workers' new MachineSet from making a
  Machine for the 70 minutes that the control plane takes. The exporter restarts just after that. Nothing fires.
crds: 2025
until: 100m
steps:
- {at: 0m, apply: [use: kubeadm-cluster, {use: kubeadm-control-plane, replicas: 2}, use: deployment, use: set, use: machine]}
- at: 5m
  apply: [use: new-set]
  patch:
  - KubeadmControlPlane prod-cp: {v1beta2.upToDateReplicas: 0, v1beta2.conditions: [RollingOut=True RollingOut]}
  - use: deployment-starts-rollout
    version: v1.32.2
    replicas: 1
    with:
      v1beta2.upToDateReplicas: 0
      v1beta1.conditions: [MachineSetReady=False Error PreflightCheckFailed: KubeadmControlPlane fleet/prod-cp is upgrading]
- {at: 40m, apply: [{use: control-plane-machine, born: "@now"}], patch: [KubeadmControlPlane prod-cp: {v1beta2.upToDateReplicas: 1}]}
- at: 75m
  apply: [{use: machine-without-node, set: 9gq4w, version: v1.32.2}]
  patch:
  - KubeadmControlPlane prod-cp: {v1beta2.upToDateReplicas: 2, v1beta2.conditions: [RollingOut=False NotRollingOut]}
  - MachineDeployment prod-workers: {status.replicas: 2, v1beta2.upToDateReplicas: 1, v1beta1.conditions: [MachineSetReady=True]}
- {at: 76m, restart: true}
- at: 85m
  delete: [Machine prod-workers-7xk2p-4hq9d]
  patch:
  - {use: machine-gets-node, name: prod-workers-9gq4w-r6c3v}
  - {use: deployment-is-ready, with: {v1beta2.conditions: [RollingOut=False NotRollingOut]}}
  - {use: set-is-ready, name: prod-workers-9gq4w}
  - use: set-is-empty
expect: []
