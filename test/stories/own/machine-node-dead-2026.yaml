story: >-
  A kubelet stops posting status, and no MachineHealthCheck replaces the Machine. Its Node conditions turn Unknown, its
  phase stays Running and its old Ready stays True. One ResourceUnhealthy on the Machine, and none on the parents that
  turn unavailable.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-two-workers
- at: 5m
  patch:
  - use: cluster-sees-workers-missing
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-b8wzn:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet
            stopped posting node status."
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 1, availableReplicas: 1}
      v1beta1.readyReplicas: 1
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - {use: node-stops-reporting, name: prod-workers-7xk2p-b8wzn}
- {at: 15m, restart: true}
- at: 45m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - {use: node-recovers, name: prod-workers-7xk2p-b8wzn}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "Kubelet stopped"}
