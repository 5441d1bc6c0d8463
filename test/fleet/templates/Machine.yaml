object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 3
    finalizers: [machine.cluster.x-k8s.io]
    annotations: {cluster.x-k8s.io/labels-from-machine: node-role.kubernetes.io/$role}
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
  spec:
    bootstrap:
      configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: $name}
      dataSecretName: $name
    clusterName: $cluster
    deletion: {nodeDeletionTimeoutSeconds: 10}
    failureDomain: $zone
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: $name}
    providerID: aws:///$zone/$instance
    version: v1.34.3
  status:
    addresses:
      - {type: InternalDNS, address: $node}
      - {type: InternalIP, address: $ip}
    conditions:
      - &up {type: Available, status: "True", reason: Available, message: "", observedGeneration: 3, lastTransitionTime: $ready}
      - {<<: *up, type: Ready, reason: Ready}
      - {<<: *up, type: UpToDate, reason: UpToDate, lastTransitionTime: $created}
      - {<<: *up, type: BootstrapConfigReady, reason: Ready, lastTransitionTime: $accepted}
      - {<<: *up, type: InfrastructureReady, reason: Ready, lastTransitionTime: $launched}
      - {<<: *up, type: NodeHealthy, reason: NodeHealthy}
      - {<<: *up, type: NodeReady, reason: NodeReady}
      - {<<: *up, type: HealthCheckSucceeded, reason: HealthCheckSucceeded, lastTransitionTime: $joined}
      - &idle {<<: *up, type: Updating, status: "False", reason: NotUpdating, lastTransitionTime: $created}
      - {<<: *idle, type: Paused, reason: NotPaused}
      - {<<: *idle, type: Deleting, reason: NotDeleting}
    deprecated:
      v1beta1:
        conditions:
          - {type: Ready, status: "True", lastTransitionTime: $launched}
          - {type: BootstrapReady, status: "True", lastTransitionTime: $accepted}
          - {type: HealthCheckSucceeded, status: "True", lastTransitionTime: $joined}
          - {type: InfrastructureReady, status: "True", lastTransitionTime: $launched}
          - {type: NodeHealthy, status: "True", lastTransitionTime: $ready}
    initialization: {bootstrapDataSecretCreated: true, infrastructureProvisioned: true}
    lastUpdated: $joined
    nodeInfo:
      architecture: amd64
      bootID: $bootID
      containerRuntimeVersion: containerd://2.1.4
      kernelVersion: 6.8.0-1036-aws
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: $machineID
      operatingSystem: linux
      osImage: Ubuntu 24.04.3 LTS
      systemUUID: $systemUUID
    nodeRef: {name: $node}
    observedGeneration: 3
    phase: Running

variants:
  worker:
    metadata:
      labels: {cluster.x-k8s.io/deployment-name: $pool, cluster.x-k8s.io/set-name: $set, machine-template-hash: $hash}
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: $set, uid: $MachineSetUID, controller: true, blockOwnerDeletion: true}
  controlPlane:
    metadata:
      annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""}
      labels: {cluster.x-k8s.io/control-plane: "", cluster.x-k8s.io/control-plane-name: $pool}
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, name: $pool, uid: $KubeadmControlPlaneUID, controller: true, blockOwnerDeletion: true}
    status:
      conditions:
        - &pod {<<: *up, type: APIServerPodHealthy, reason: Running, lastTransitionTime: $joined}
        - {<<: *pod, type: ControllerManagerPodHealthy}
        - {<<: *pod, type: SchedulerPodHealthy}
        - {<<: *pod, type: EtcdPodHealthy}
        - {<<: *pod, type: EtcdMemberHealthy, reason: Healthy}
      deprecated:
        v1beta1:
          conditions:
            - &oldPod {type: APIServerPodHealthy, status: "True", lastTransitionTime: $joined}
            - {<<: *oldPod, type: ControllerManagerPodHealthy}
            - {<<: *oldPod, type: EtcdMemberHealthy}
            - {<<: *oldPod, type: EtcdPodHealthy}
            - {<<: *oldPod, type: SchedulerPodHealthy}
  Recovered:
    status:
      conditions:
        - &back {<<: *up, lastTransitionTime: $changed}
        - {<<: *back, type: Ready, reason: Ready}
        - {<<: *back, type: NodeHealthy, reason: NodeHealthy}
        - {<<: *back, type: NodeReady, reason: NodeReady}
      deprecated:
        v1beta1:
          conditions:
            - {type: NodeHealthy, status: "True", lastTransitionTime: $changed}
  NodeNotReady:
    status:
      conditions:
        - &down {<<: *back, status: "False", reason: NotReady}
        - {<<: *down, type: Ready, message: "* NodeHealthy:\n  * Node.Ready: container runtime is down"}
        - {<<: *down, type: NodeHealthy, reason: NodeNotHealthy, message: "* Node.Ready: container runtime is down"}
        - {<<: *down, type: NodeReady, reason: NodeNotReady, message: "* Node.Ready: container runtime is down"}
      deprecated:
        v1beta1:
          conditions:
            - {type: NodeHealthy, status: "False", severity: Warning, reason: NodeConditionsFailed, message: Node condition Ready is False, lastTransitionTime: $changed}
  Outdated:
    status:
      conditions:
        - {<<: *down, type: UpToDate, reason: NotUpToDate, message: "* Version v1.34.3, v1.35.0 required"}
  Failing:
    status:
      conditions:
        - {<<: *down, type: Ready, message: "* NodeHealthy:\n  * Node.Ready: $trouble"}
        - {<<: *down, type: NodeHealthy, reason: NodeNotHealthy, message: "* Node.Ready: $trouble"}
        - {<<: *down, type: NodeReady, reason: NodeNotReady, message: "* Node.Ready: $trouble"}
      deprecated:
        v1beta1:
          conditions:
            - {type: NodeHealthy, status: "False", severity: Warning, reason: NodeConditionsFailed, message: Node condition Ready is False, lastTransitionTime: $changed}
  DrainBlocked:
    metadata: {generation: 4, deletionTimestamp: $changed, deletionGracePeriodSeconds: 0}
    status:
      conditions:
        - &leaving {<<: *down, observedGeneration: 4}
        - {<<: *leaving, type: Ready, message: "* Deleting: Machine deletion in progress since more than 15m, stage: DrainingNode, delay likely due to PodDisruptionBudgets"}
        - <<: *leaving
          type: Deleting
          status: "True"
          reason: DrainingNode
          message: &blocked "Drain not completed yet (started at $changed):\n* Pod shop/$pod: cannot evict pod as it would violate the pod's disruption budget. The disruption budget orders needs 3 healthy pods and has 3 currently"
      deletion: {nodeDrainStartTime: $changed}
      deprecated:
        v1beta1:
          conditions:
            - &draining {type: Ready, status: "False", severity: Info, reason: Draining, message: *blocked, lastTransitionTime: $changed}
            - {<<: *draining, type: DrainingSucceeded}
            - {type: PreDrainDeleteHookSucceeded, status: "True", lastTransitionTime: $changed}
      lastUpdated: $changed
      observedGeneration: 4
      phase: Deleting
