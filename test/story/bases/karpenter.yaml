# Karpenter. A NodeClaim's name is its NodePool's and its id: general-vj9dw. Conditions have no observedGeneration in 2024.
apply:
  # A healthy NodePool with its class and one NodeClaim.
  node-pool-with-claim:
    is: [{use: node-class}, {use: node-pool}, {use: claim}]

  node-class:
    params: {class: default}
    is:
    - use: object
      apiVersion: karpenter.k8s.aws/${karpenter}
      kind: EC2NodeClass
      name: ${class}
      short: ecnc
      with:
        in 2024: {status.conditions: [Ready=True Ready]}
        in 2025 2026:
          status.conditions:
          - AMIsReady=True AMIsReady gen=1
          - SubnetsReady=True SubnetsReady gen=1
          - InstanceProfileReady=True InstanceProfileReady gen=1
          - ValidationSucceeded=True ValidationSucceeded gen=1
          - Ready=True Ready gen=1

  node-pool:
    params: {pool: general, class: default}
    is:
    - use: object
      apiVersion: karpenter.sh/${karpenter}
      kind: NodePool
      name: ${pool}
      short: np
      with:
        spec.template.spec.nodeClassRef.name: ${class}
        in 2025 2026:
          spec.template.spec.nodeClassRef: &classKind {group: karpenter.k8s.aws, kind: EC2NodeClass}
        in 2025:
          status.conditions: [ValidationSucceeded=True ValidationSucceeded gen=1, NodeClassReady=True NodeClassReady gen=1, Ready=True Ready gen=1]
        in 2026:
          status.conditions:
          - ValidationSucceeded=True ValidationSucceeded gen=1
          - NodeRegistrationHealthy=True NodeRegistrationHealthy gen=1
          - NodeClassReady=True NodeClassReady gen=1
          - Ready=True Ready gen=1

  claim:
    params: &claim {pool: general, class: default, id: vj9dw, instance: 1, providerID: "aws:///eu-west-1a/i-0c0ffee0${instance}"}
    is:
    - use: any-claim
      with: &registered
        status: {providerID: "${providerID}", nodeName: "ip-10-0-1-${instance}"}
        in 2024:
          status.conditions: [Launched=True Launched, Registered=True Registered, Initialized=True Initialized, Ready=True Ready]
        in 2025 2026:
          status.conditions: [Launched=True Launched gen=1, Registered=True Registered gen=1, Initialized=True Initialized gen=1, Ready=True Ready gen=1]

  claim-without-node:
    params: &new {<<: *claim, id: ~, born: "@now"}
    is:
    - use: any-claim
      with:
        status.providerID: ${providerID}
        in 2024:
          status.conditions:
          - Launched=True Launched
          - Registered=False NodeNotFound: Node not registered with cluster
          - Initialized=Unknown AwaitingReconciliation: object is awaiting reconciliation
          - Ready=False UnhealthyDependents: Registered=False, Initialized=Unknown
        in 2025 2026:
          status.conditions:
          - Launched=True Launched gen=1
          - Registered=Unknown NodeNotFound gen=1: Node not registered with cluster
          - Initialized=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
          - Ready=Unknown ReconcilingDependents gen=1: Registered=Unknown, Initialized=Unknown

  claim-that-cannot-launch:
    params: {<<: *new, message: "creating instance, UnauthorizedOperation: You are not authorized to perform this operation"}
    is:
    - use: any-claim
      with:
        in 2024:
          status.conditions:
          - Launched=False LaunchFailed: ${message}
          - Registered=False NotLaunched: Node not launched
          - Initialized=False NotLaunched: Node not launched
          - Ready=False UnhealthyDependents: Launched=False, Registered=False, Initialized=False
        in 2025 2026:
          status.conditions:
          - Launched=Unknown Unauthorized gen=1: ${message}
          - Registered=Unknown NodeNotFound gen=1: Node not registered with cluster
          - Initialized=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
          - Ready=Unknown ReconcilingDependents gen=1: Launched=Unknown, Registered=Unknown, Initialized=Unknown

  # As it is created in 2025 and 2026.
  claim-awaiting-launch:
    params: *new
    is:
    - use: any-claim
      with:
        status.conditions:
        - Launched=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
        - Registered=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
        - Initialized=Unknown AwaitingReconciliation gen=1: object is awaiting reconciliation
        - Ready=Unknown ReconcilingDependents gen=1: Launched=Unknown, Registered=Unknown, Initialized=Unknown

  any-claim:
    params: *claim
    is:
    - use: object
      apiVersion: karpenter.sh/${karpenter}
      kind: NodeClaim
      name: ${pool}-${id}
      short: nc
      with:
        metadata.labels: {karpenter.sh/nodepool: "${pool}"}
        metadata.ownerReferences: [{apiVersion: "karpenter.sh/${karpenter}", kind: NodePool, name: "${pool}", uid: "uid-np-${pool}", blockOwnerDeletion: true}]
        spec.nodeClassRef.name: ${class}
        in 2025 2026: {spec.nodeClassRef: *classKind}

# All but the first are for 2025 and 2026.
patch:
  claim-registers:
    params: {name: ~, instance: ~, providerID: "aws:///eu-west-1a/i-0c0ffee0${instance}"}
    is:
    - NodeClaim ${name}: *registered

  claim-starts-draining:
    params: {name: general-vj9dw}
    is:
    - NodeClaim ${name}:
        metadata: {generation: 2, deletionTimestamp: "@now"}
        status.conditions: [Launched=True Launched gen=2, Registered=True Registered gen=2, Initialized=True Initialized gen=2, Ready=True Ready gen=2]
        in 2026:
          status.conditions:
          - Drained=Unknown Draining gen=2: Draining

  class-loses-subnets:
    params: {class: default}
    is:
    - EC2NodeClass ${class}:
        status.conditions:
        - SubnetsReady=False SubnetsNotFound gen=1: SubnetSelector did not match any Subnets
        - Ready=False UnhealthyDependents gen=1: SubnetsReady=False

  class-finds-subnets:
    params: {class: default}
    is:
    - EC2NodeClass ${class}: {status.conditions: [SubnetsReady=True SubnetsReady gen=1, Ready=True Ready gen=1]}

  node-pool-sees-class-fail:
    params: {pool: general, message: SubnetsReady=False}
    is:
    - NodePool ${pool}:
        status.conditions:
        - NodeClassReady=False UnhealthyDependents gen=1: ${message}
        - Ready=False UnhealthyDependents gen=1: NodeClassReady=False

  node-pool-sees-class-ready:
    params: {pool: general}
    is:
    - NodePool ${pool}: {status.conditions: [NodeClassReady=True NodeClassReady gen=1, Ready=True Ready gen=1]}
