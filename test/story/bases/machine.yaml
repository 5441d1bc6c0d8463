# Machines. A worker's name is its MachineDeployment's, its set and its id: prod-workers-7xk2p-4hq9d.
apply:
  machine:
    params: &worker
      deployment: ${cluster}-workers
      set: 7xk2p
      id: 4hq9d
      version: v${minor}.4
      instance: 1
      providerID: aws:///eu-west-1a/i-0c0ffee0${instance}
    is:
    - use: any-worker
      with:
        <<: &provisioned
          spec.providerID: ${providerID}
          in 2024 2025: {status.infrastructureReady: true}
          in 2026: {status.initialization.infrastructureProvisioned: true}
        status.nodeRef.name: ip-10-0-1-${instance}
        v1beta1.conditions: [Ready=True, BootstrapReady=True, InfrastructureReady=True, NodeHealthy=True]
        v1beta2.conditions:
        - BootstrapConfigReady=True Ready
        - InfrastructureReady=True Ready
        - NodeHealthy=True NodeHealthy
        - Ready=True Ready
        - Available=True Available

  machine-without-instance:
    params: &new {<<: *worker, id: r6c3v, born: "@now"}
    is:
    - use: any-worker
      with:
        v1beta1.conditions:
        - Ready=False Info WaitingForBootstrapData: 1 of 2 completed
        - BootstrapReady=True
        - InfrastructureReady=False Info WaitingForBootstrapData: 0 of 2 completed
        - NodeHealthy=False Info WaitingForNodeRef
        v1beta2.conditions:
        - BootstrapConfigReady=True Ready
        - InfrastructureReady=False WaitingForBootstrapData: 0 of 2 completed
        - NodeHealthy=Unknown InspectionFailed: Waiting for AWSMachine to report spec.providerID
        - Ready=False NotReady: "* InfrastructureReady: 0 of 2 completed"
        - Available=False NotReady

  machine-without-node:
    params: {<<: *new, instance: 2}
    is:
    - use: any-worker
      with: &withoutNode
        <<: *provisioned
        v1beta1.conditions:
        - Ready=True
        - BootstrapReady=True
        - InfrastructureReady=True
        - NodeHealthy=False Warning NodeProvisioning @now: Waiting for a node with matching ProviderID to exist
        v1beta2.conditions:
        - BootstrapConfigReady=True Ready
        - InfrastructureReady=True Ready
        - NodeHealthy=Unknown InspectionFailed: Waiting for a Node with spec.providerID ${providerID} to exist
        - Ready=Unknown ReadyUnknown: "* NodeHealthy: Waiting for a Node with spec.providerID ${providerID} to exist"
        - Available=False NotReady

  control-plane-machine:
    params: &member {id: 2kd7w, version: "v${minor}.4", instance: 1, providerID: "aws:///eu-west-1a/i-0c0ffee0${instance}"}
    is:
    - use: any-control-plane-machine
      with:
        <<: *provisioned
        status.nodeRef.name: ip-10-0-1-${instance}
        v1beta1.conditions:
        - Ready=True
        - BootstrapReady=True
        - InfrastructureReady=True
        - NodeHealthy=True
        - APIServerPodHealthy=True
        - EtcdPodHealthy=True
        - EtcdMemberHealthy=True
        v1beta2.conditions:
        - BootstrapConfigReady=True Ready
        - InfrastructureReady=True Ready
        - NodeHealthy=True NodeHealthy
        - APIServerPodHealthy=True Running
        - EtcdPodHealthy=True Running
        - EtcdMemberHealthy=True Healthy
        - Ready=True Ready
        - Available=True Available

  control-plane-machine-without-node:
    params: {<<: *member, id: r6c3v, instance: 2, born: "@now"}
    is: [{use: any-control-plane-machine, with: *withoutNode}]

  any-control-plane-machine:
    params: *member
    is:
    - use: any-machine
      name: ${cluster}-cp-${id}
      ownerGroup: controlplane.cluster.x-k8s.io
      ownerKind: KubeadmControlPlane
      owner: ${cluster}-cp
      ownerShort: kcp
      config: KubeadmConfig
      configVersion: ${capi}
      with:
        metadata.labels: {cluster.x-k8s.io/control-plane: "", cluster.x-k8s.io/control-plane-name: "${cluster}-cp"}

  any-worker:
    params: *worker
    is:
    - use: any-machine
      name: ${deployment}-${set}-${id}
      ownerKind: MachineSet
      owner: ${deployment}-${set}
      ownerShort: ms
      with:
        metadata.labels: {cluster.x-k8s.io/deployment-name: "${deployment}", cluster.x-k8s.io/set-name: "${deployment}-${set}"}

  any-machine:
    params: {name: ~, version: ~, ownerGroup: cluster.x-k8s.io, ownerKind: ~, owner: ~, ownerShort: ~, config: EKSConfig, configVersion: v1beta2}
    is:
    - use: owned
      apiVersion: cluster.x-k8s.io/${capi}
      kind: Machine
      short: m
      with:
        generation: 1
        spec: {clusterName: "${cluster}", version: "${version}"}
        spec.bootstrap.configRef: {kind: "${config}", name: "${name}"}
        spec.infrastructureRef: {kind: AWSMachine, name: "${name}"}
        in 2024 2025:
          spec.bootstrap.configRef.apiVersion: bootstrap.cluster.x-k8s.io/${configVersion}
          spec.infrastructureRef.apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          status.bootstrapReady: true
        in 2026:
          spec.bootstrap.configRef.apiGroup: bootstrap.cluster.x-k8s.io
          spec.infrastructureRef.apiGroup: infrastructure.cluster.x-k8s.io
          status.initialization.bootstrapDataSecretCreated: true

  aws-machine:
    params: {name: "${cluster}-workers-7xk2p-4hq9d", instance: 1}
    is:
    - use: of-machine
      with: &running
        spec.providerID: aws:///eu-west-1a/i-0c0ffee0${instance}
        status.ready: true
        status.conditions: [Ready=True, InstanceReady=True, SecurityGroupsReady=True]

  aws-machine-without-instance:
    params: {name: "${cluster}-workers-7xk2p-r6c3v", born: "@now"}
    is:
    - use: of-machine
      with:
        status.conditions:
        - Ready=False Info WaitingForBootstrapData: 0 of 2 completed
        - InstanceReady=False Info WaitingForBootstrapData

  # What a Machine owns, without a status.
  of-machine:
    params: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, short: awsm, name: ~}
    is: [{use: owned, ownerKind: Machine, owner: "${name}", ownerShort: m}]

patch:
  aws-machine-runs:
    params: {name: "${cluster}-workers-7xk2p-r6c3v", instance: 2}
    is:
    - AWSMachine ${name}: {<<: *running, metadata.generation: 2}

  machine-gets-instance:
    params: {name: "${cluster}-workers-7xk2p-r6c3v", instance: 2, providerID: "aws:///eu-west-1a/i-0c0ffee0${instance}"}
    is:
    - Machine ${name}: {<<: *withoutNode, generation: 2}

  machine-gets-node:
    params: {name: "${cluster}-workers-7xk2p-r6c3v", instance: 2}
    is:
    - Machine ${name}:
        status.nodeRef.name: ip-10-0-1-${instance}
        v1beta1.conditions: [Ready=True, InfrastructureReady=True, NodeHealthy=True]
        v1beta2.conditions: [InfrastructureReady=True Ready, NodeHealthy=True NodeHealthy, Ready=True Ready, Available=True Available]

  node-stops-reporting:
    params: &first {name: "${cluster}-workers-7xk2p-4hq9d"}
    is:
    - Machine ${name}:
        v1beta1.conditions:
        - NodeHealthy=Unknown NodeConditionsFailed: Node condition MemoryPressure is Unknown. Node condition DiskPressure is Unknown.
            Node condition PIDPressure is Unknown. Node condition Ready is Unknown.
        v1beta2.conditions:
        - NodeHealthy=Unknown NodeHealthyUnknown: "* Node.AllConditions: Kubelet stopped posting node status."
        - Ready=Unknown ReadyUnknown: "* NodeHealthy:\n  * Node.AllConditions: Kubelet stopped posting node status."
        - Available=False NotReady
        - NodeReady=Unknown NodeReadyUnknown: "* Node.Ready: Kubelet stopped posting node status."

  node-recovers:
    params: *first
    is:
    - Machine ${name}:
        v1beta1.conditions: [NodeHealthy=True]
        v1beta2.conditions: [NodeHealthy=True NodeHealthy, Ready=True Ready, Available=True Available, NodeReady=True NodeReady]

  # The Machine is deleted. Cluster API 1.7 does not say what its drain waits for.
  drain-starts:
    params: &drain
      <<: *first
      started: "${year}-06-10T09:05:00Z"
      waitsFor: "Pod shop/db-0: deletionTimestamp set, but still not removed from the Node"
      message: "Drain not completed yet (started at ${started}):\n* ${waitsFor}"
    is:
    - Machine ${name}:
        generation: 2
        metadata.deletionTimestamp: "@now"
        v1beta2.conditions:
        - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: DrainingNode"
        - Available=False NotReady
        - Deleting=True DrainingNode: ${message}
        in 2024:
          v1beta1.conditions:
          - Ready=False Info Draining @now: Draining the node before deletion
          - PreDrainDeleteHookSucceeded=True
          - DrainingSucceeded=False Info Draining: Draining the node before deletion
        in 2025 2026:
          status.deletion.nodeDrainStartTime: "@now"
          v1beta1.conditions:
          - Ready=False Info Draining @now: ${message}
          - PreDrainDeleteHookSucceeded=True
          - DrainingSucceeded=False Info Draining: ${message}

  blocked-drain-starts:
    params: &blocked
      <<: *drain
      waitsFor: "Pod shop/db-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget db needs 3 healthy pods
        and has 3 currently"
    is: [{use: drain-starts}]

  drain-is-blocked:
    params: *blocked
    is:
    - Machine ${name}:
        v1beta1.conditions:
        - Ready=False Info Draining @now: ${message}
        - DrainingSucceeded=False Info Draining @now: ${message}
        v1beta2.conditions:
        - Deleting=True DrainingNode: ${message}

  drain-errors:
    params: {<<: *first, message: 'unable to cordon node ip-10-0-1-1: admission webhook "nodes.policy.example.com" denied the request'}
    is:
    - Machine ${name}:
        v1beta1.conditions:
        - Ready=False Warning DrainingFailed @now: ${message}
        - DrainingSucceeded=False Warning DrainingFailed @now: ${message}
        v1beta2.conditions:
        - Deleting=True DrainingNode: Error draining Node, please check controller logs for errors

  # All that is left of the deletion is to terminate the instance.
  drain-ends:
    params: *first
    is:
    - Machine ${name}:
        v1beta1.conditions:
        - Ready=False Info Deleting @now
        - InfrastructureReady=False Info Deleting
        - NodeHealthy=False Info Deleting
        - DrainingSucceeded=True
        - VolumeDetachSucceeded=True
        - PreTerminateDeleteHookSucceeded=True
        v1beta2.conditions:
        - InfrastructureReady=False Deleting
        - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
        - Deleting=True WaitingForInfrastructureDeletion: Waiting for AWSMachine to be deleted
