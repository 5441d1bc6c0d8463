story: >-
  A new Machine's Node never joins, and the exporter is killed every seven minutes. The Machine's age is on the object, so
  the restarts neither put the alert off nor repeat it.
crds: 2024
until: 80m
steps:
- at: 0m
  apply: [{use: cluster-with-one-worker}]
- at: 5m
  apply: [{use: machine-without-node}]
  patch:
  - MachineSet prod-workers-7xk2p: {generation: 2, spec.replicas: 2, status.replicas: 2}
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with: {generation: 2, spec.replicas: 2, status: {replicas: 2, updatedReplicas: 2}}
- {at: 9m, every: 7m, through: 58m, restart: true}
- {at: 62m, patch: [{use: machine-gets-node}, {use: set-is-ready, replicas: 2}, {use: deployment-is-ready, replicas: 2}]}
expect:
- {alert: ProvisioningStuck, labels: {kind: Machine, name: prod-workers-7xk2p-r6c3v}, fires: [35m, 40m], resolves: [62m, 69m]}
