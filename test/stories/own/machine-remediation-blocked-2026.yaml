story: >-
  Both Nodes of a pool die, which is too many for its MachineHealthCheck to act. Each Machine is a cause. The check's
  TooManyUnhealthy only counts them.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-with-two-workers
  - use: owned
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineHealthCheck
    name: prod-workers
    short: mhc
    with:
      metadata.ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, uid: uid-c-prod}]
      spec: {clusterName: prod, selector: {matchLabels: {cluster.x-k8s.io/deployment-name: prod-workers}}}
      status.observedGeneration: 1
      v1beta1.conditions: [RemediationAllowed=True]
      v1beta2.conditions: [RemediationAllowed=True RemediationAllowed]
- at: 5m
  patch:
  - use: cluster-sees-workers-missing
    available: 0
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-4hq9d:\n  * NodeHealthy:\n    * Node.AllConditions: Kubelet
            stopped posting node status."
  - use: deployment-lacks-machines
    available: 0
    replicas: 2
    with:
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      status: {readyReplicas: 0, availableReplicas: 0}
      v1beta1.readyReplicas: 0
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - use: node-stops-reporting
  - {use: node-stops-reporting, name: prod-workers-7xk2p-b8wzn}
- at: 10m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - WorkerMachinesReady=False NotReady: &notReady "* Machine prod-workers-7xk2p-4hq9d:\n  * HealthCheckSucceeded: Condition Ready on Node is reporting
            status Unknown for more than 5m0s"
  - MachineDeployment prod-workers:
      v1beta1.conditions:
      - MachineSetReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - MachineSet prod-workers-7xk2p:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
      - MachinesReady=False Warning UnhealthyNode @ Machine/prod-workers-7xk2p-4hq9d: 0 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: *notReady
  - Machine prod-workers-7xk2p-4hq9d:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
      - HealthCheckSucceeded=False Warning UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
      v1beta2.conditions:
      - Ready=False NotReady: &notReady2 "* HealthCheckSucceeded: Condition Ready on Node is reporting status Unknown for more than 5m0s"
      - HealthCheckSucceeded=False UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
  - Machine prod-workers-7xk2p-b8wzn:
      v1beta1.conditions:
      - Ready=False Warning UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
      - HealthCheckSucceeded=False Warning UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
      v1beta2.conditions:
      - Ready=False NotReady: *notReady2
      - HealthCheckSucceeded=False UnhealthyNode: Condition Ready on Node is reporting status Unknown for more than 5m0s
  - MachineHealthCheck prod-workers:
      v1beta1.conditions:
      - RemediationAllowed=False Warning TooManyUnhealthy: &tooManyUnhealthy "Remediation is not allowed, the number of not started or unhealthy machines
            exceeds maxUnhealthy (total: 2, unhealthy: 2, maxUnhealthy: 1)"
      v1beta2.conditions:
      - RemediationAllowed=False TooManyUnhealthy: *tooManyUnhealthy
- at: 45m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, replicas: 2}
  - {use: set-is-ready, replicas: 2}
  - use: node-recovers
    with: {v1beta1.conditions: [Ready=True, HealthCheckSucceeded=True], v1beta2.conditions: [HealthCheckSucceeded=True HealthCheckSucceeded]}
  - use: node-recovers
    name: prod-workers-7xk2p-b8wzn
    with: {v1beta1.conditions: [Ready=True, HealthCheckSucceeded=True], v1beta2.conditions: [HealthCheckSucceeded=True HealthCheckSucceeded]}
  - MachineHealthCheck prod-workers: {v1beta1.conditions: [RemediationAllowed=True], v1beta2.conditions: [RemediationAllowed=True RemediationAllowed]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-4hq9d}, fires: [20m, 30m], resolves: [45m, 55m]}
- {alert: ResourceUnhealthy, labels: {kind: Machine, name: prod-workers-7xk2p-b8wzn}, fires: [20m, 30m], resolves: [45m, 55m]}
