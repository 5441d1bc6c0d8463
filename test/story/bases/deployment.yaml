# MachineDeployments and MachineSets.
apply:
  # A healthy Cluster with one MachineDeployment of one Machine.
  cluster-with-one-worker:
    is: [{use: cluster}, {use: deployment}, {use: set}, {use: machine}]

  cluster-with-two-workers:
    is:
    - use: cluster
    - {use: deployment, replicas: 2}
    - {use: set, replicas: 2}
    - use: machine
    - {use: machine, id: b8wzn, instance: 2}

  deployment:
    params: {name: "${cluster}-workers", replicas: 1, version: "v${minor}.4"}
    is:
    - use: pool
      kind: MachineDeployment
      short: md
      with:
        spec.replicas: ${replicas}
        spec.template.spec:
          version: ${version}
          bootstrap: {configRef: {kind: EKSConfigTemplate, name: "${name}"}}
          infrastructureRef: {kind: AWSMachineTemplate, name: "${name}"}
        status.replicas: ${replicas}
        v1beta1: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", updatedReplicas: "${replicas}"}
        v1beta1.conditions: [Ready=True, Available=True, MachineSetReady=True]
        v1beta2: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", upToDateReplicas: "${replicas}"}
        v1beta2.conditions: [RollingOut=False NotRollingOut, Available=True Available, MachinesReady=True Ready]
        in 2024 2025:
          spec.template.spec.bootstrap.configRef.apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          spec.template.spec.infrastructureRef.apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        in 2026:
          spec.template.spec.bootstrap.configRef.apiGroup: bootstrap.cluster.x-k8s.io
          spec.template.spec.infrastructureRef.apiGroup: infrastructure.cluster.x-k8s.io

  set:
    params: &set {deployment: "${cluster}-workers", set: 7xk2p, replicas: 1}
    is:
    - use: any-set
      ready: ${replicas}
      with:
        v1beta1.conditions: [Ready=True, MachinesCreated=True, Resized=True, MachinesReady=True]
        v1beta2.conditions: [MachinesReady=True Ready]

  # The MachineSet of a rollout, whose Machines are not ready yet.
  new-set:
    params: {<<: *set, set: 9gq4w, born: "@now"}
    is:
    - use: any-set
      ready: 0
      with:
        v1beta1.conditions: [Ready=True, MachinesCreated=True, MachinesReady=True]

  any-set:
    params: {<<: *set, ready: ~}
    is:
    - use: owned
      apiVersion: cluster.x-k8s.io/${capi}
      kind: MachineSet
      name: ${deployment}-${set}
      short: ms
      ownerKind: MachineDeployment
      owner: ${deployment}
      ownerShort: md
      with:
        generation: 1
        metadata.labels: {cluster.x-k8s.io/deployment-name: "${deployment}"}
        spec: {clusterName: "${cluster}", replicas: "${replicas}"}
        status.replicas: ${replicas}
        v1beta1: {readyReplicas: "${ready}", availableReplicas: "${ready}"}
        v1beta2: {readyReplicas: "${ready}", availableReplicas: "${ready}", upToDateReplicas: "${replicas}"}

patch:
  deployment-starts-rollout:
    params: {name: "${cluster}-workers", version: ~, generation: 2, replicas: 2, outdated: 1}
    is:
    - MachineDeployment ${name}:
        generation: ${generation}
        spec.template.spec.version: ${version}
        status.replicas: ${replicas}
        v1beta2.conditions:
        - RollingOut=True RollingOut: Rolling out ${outdated} not up-to-date replicas

  deployment-scales-down:
    params: {name: "${cluster}-workers", machine: "${name}-7xk2p-4hq9d", from: 1, to: 0, generation: 2}
    is:
    - MachineDeployment ${name}:
        generation: ${generation}
        spec.replicas: ${to}
        v1beta1.conditions:
        - MachineSetReady=False Warning ScalingDown @now: Scaling down MachineSet to ${to} replicas (actual ${from})
        v1beta2: {readyReplicas: "${to}", availableReplicas: "${to}"}
        v1beta2.conditions: &scalingDown
        - MachinesReady=False NotReady: "* Machine ${machine}:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
        - ScalingDown=True ScalingDown: Scaling down from ${from} to ${to} replicas

  deployment-sees-machine-deleting:
    params: {name: "${cluster}-workers", machine: "${name}-7xk2p-4hq9d", stage: DrainingNode}
    is:
    - MachineDeployment ${name}:
        v1beta2.conditions:
        - MachinesReady=False NotReady: "* Machine ${machine}:\n  * Deleting: Machine deletion in progress, stage: ${stage}"

  deployment-lacks-machines:
    params: {name: "${cluster}-workers", available: ~, replicas: ~}
    is:
    - MachineDeployment ${name}:
        v1beta1: &available {readyReplicas: "${available}", availableReplicas: "${available}"}
        v1beta1.conditions:
        - Ready=False Warning WaitingForAvailableMachines @now: &minimum Minimum availability requires ${replicas} replicas, current ${available} available
        - Available=False Warning WaitingForAvailableMachines @now: *minimum
        v1beta2: *available
        v1beta2.conditions:
        - Available=False NotAvailable: "${available} available replicas, at least ${replicas} required
            (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is ${replicas})"

  deployment-is-ready:
    params: {name: "${cluster}-workers", replicas: 1}
    is:
    - MachineDeployment ${name}:
        <<: &counts
          status.replicas: ${replicas}
          v1beta1: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", updatedReplicas: "${replicas}"}
          v1beta2: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", upToDateReplicas: "${replicas}"}
        v1beta1.conditions: [Ready=True, Available=True, MachineSetReady=True]
        v1beta2.conditions: [Available=True Available, MachinesReady=True Ready]

  deployment-is-empty:
    params: {name: "${cluster}-workers", replicas: 0}
    is:
    - MachineDeployment ${name}:
        <<: *counts
        v1beta1.conditions: [MachineSetReady=True]
        v1beta2.conditions: &empty [MachinesReady=True NoReplicas, ScalingDown=False NotScalingDown]

  set-scales-down:
    params: {name: "${cluster}-workers-7xk2p", machine: "${name}-4hq9d", from: 1, to: 0, generation: 2}
    is:
    - MachineSet ${name}:
        generation: ${generation}
        spec.replicas: ${to}
        v1beta1.conditions:
        - Ready=False Warning ScalingDown @now: &shrinking Scaling down MachineSet to ${to} replicas (actual ${from})
        - Resized=False Warning ScalingDown @now: *shrinking
        - MachinesReady=False Info Draining @ Machine/${machine} @now: ${to} of ${from} completed
        v1beta2: {readyReplicas: "${to}", availableReplicas: "${to}"}
        v1beta2.conditions: *scalingDown

  set-sees-machine-drained:
    params: {name: "${cluster}-workers-7xk2p", machine: "${name}-4hq9d", from: 1, to: 0}
    is:
    - MachineSet ${name}:
        v1beta1.conditions:
        - MachinesReady=False Info Deleting @ Machine/${machine} @now: ${to} of ${from} completed
        v1beta2.conditions:
        - MachinesReady=False NotReady: "* Machine ${machine}:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"

  set-is-ready:
    params: {name: "${cluster}-workers-7xk2p", replicas: 1}
    is:
    - MachineSet ${name}:
        <<: &setCounts
          status.replicas: ${replicas}
          v1beta1: {readyReplicas: "${replicas}", availableReplicas: "${replicas}"}
          v1beta1.conditions: [Ready=True, Resized=True, MachinesReady=True]
          v1beta2: {readyReplicas: "${replicas}", availableReplicas: "${replicas}", upToDateReplicas: "${replicas}"}
        v1beta2.conditions: [MachinesReady=True Ready]

  set-is-empty:
    params: {name: "${cluster}-workers-7xk2p", replicas: 0}
    is:
    - MachineSet ${name}:
        <<: *setCounts
        v1beta2.conditions: *empty
