story: >-
  An autoscaler adds a Machine each time the last one joins, which takes 25 minutes. The MachineDeployment is
  unavailable for 75 minutes on end, but it is making progress. Nothing fires.
crds: 2025
until: 95m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  apply:
  - use: machine-without-node
  patch:
  - use: cluster-sees-workers-missing
    available: 1
    replicas: 2
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown "* Machine prod-workers-7xk2p-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID
            aws:///eu-west-1a/i-0c0ffee02 to exist"
  - use: deployment-lacks-machines
    available: 1
    replicas: 2
    with:
      generation: 2
      spec.replicas: 2
      status: {replicas: 2, updatedReplicas: 2}
      v1beta2.upToDateReplicas: 2
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
  - MachineSet prod-workers-7xk2p:
      generation: 2
      spec.replicas: 2
      status.replicas: 2
      v1beta2.upToDateReplicas: 2
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown
- at: 30m
  apply:
  - {use: machine-without-node, id: w9b2l, instance: 3}
  patch:
  - use: cluster-sees-workers-missing
    available: 2
    replicas: 3
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown2 "* Machine prod-workers-7xk2p-w9b2l:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee03 to exist"
  - use: deployment-lacks-machines
    available: 2
    replicas: 3
    with:
      generation: 3
      spec.replicas: 3
      status: {replicas: 3, updatedReplicas: 3}
      v1beta2.upToDateReplicas: 3
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - MachineSet prod-workers-7xk2p:
      generation: 3
      spec.replicas: 3
      status: {replicas: 3, readyReplicas: 2, availableReplicas: 2}
      v1beta2: {availableReplicas: 2, upToDateReplicas: 3}
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown2
  - use: machine-gets-node
- at: 55m
  apply:
  - {use: machine-without-node, id: z4m8j, instance: 4}
  patch:
  - use: cluster-sees-workers-missing
    available: 3
    replicas: 4
    with:
      v1beta2.conditions:
      - WorkerMachinesReady=Unknown ReadyUnknown: &readyUnknown3 "* Machine prod-workers-7xk2p-z4m8j:\n  * NodeHealthy: Waiting for a Node with
            spec.providerID aws:///eu-west-1a/i-0c0ffee04 to exist"
  - use: deployment-lacks-machines
    available: 3
    replicas: 4
    with:
      generation: 4
      spec.replicas: 4
      status: {replicas: 4, updatedReplicas: 4}
      v1beta2.upToDateReplicas: 4
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown3
  - MachineSet prod-workers-7xk2p:
      generation: 4
      spec.replicas: 4
      status: {replicas: 4, readyReplicas: 3, availableReplicas: 3}
      v1beta2: {availableReplicas: 3, upToDateReplicas: 4}
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: *readyUnknown3
  - {use: machine-gets-node, name: prod-workers-7xk2p-w9b2l, instance: 3}
- {at: 62m, restart: true}
- at: 80m
  patch:
  - use: cluster-sees-workers-ready
  - {use: deployment-is-ready, replicas: 4}
  - {use: set-is-ready, replicas: 4}
  - {use: machine-gets-node, name: prod-workers-7xk2p-z4m8j, instance: 4}
expect: []
