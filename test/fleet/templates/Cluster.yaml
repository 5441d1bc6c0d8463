object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 2
    finalizers: [cluster.cluster.x-k8s.io]
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
  spec:
    clusterNetwork: {pods: {cidrBlocks: [192.168.0.0/16]}, services: {cidrBlocks: [172.20.0.0/16]}}
    controlPlaneEndpoint: {host: api.$cluster.example.com, port: 6443}
    controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: $cluster-control-plane}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: $cluster}
  status:
    conditions:
      - &up {type: Available, status: "True", reason: Available, message: "", observedGeneration: 2, lastTransitionTime: $checked}
      - {<<: *up, type: RemoteConnectionProbe, reason: ProbeSucceeded, lastTransitionTime: $ready}
      - {<<: *up, type: InfrastructureReady, reason: Ready, lastTransitionTime: $launched}
      - {<<: *up, type: ControlPlaneInitialized, reason: Initialized, lastTransitionTime: $joined}
      - {<<: *up, type: ControlPlaneAvailable, lastTransitionTime: $ready}
      - {<<: *up, type: WorkersAvailable}
      - &idle {<<: *up, type: RollingOut, status: "False", reason: NotRollingOut, lastTransitionTime: $settled}
      - {<<: *idle, type: Remediating, reason: NotRemediating, lastTransitionTime: $created}
      - {<<: *idle, type: ScalingDown, reason: NotScalingDown}
      - {<<: *idle, type: ScalingUp, reason: NotScalingUp}
      - {<<: *up, type: ControlPlaneMachinesReady, reason: Ready}
      - {<<: *up, type: WorkerMachinesReady, reason: Ready, lastTransitionTime: $settled}
      - {<<: *up, type: ControlPlaneMachinesUpToDate, reason: UpToDate}
      - {<<: *up, type: WorkerMachinesUpToDate, reason: UpToDate, lastTransitionTime: $settled}
      - {<<: *idle, type: Paused, reason: NotPaused, lastTransitionTime: $created}
      - {<<: *idle, type: Deleting, reason: NotDeleting, lastTransitionTime: $created}
    controlPlane: {availableReplicas: 3, desiredReplicas: 3, readyReplicas: 3, replicas: 3, upToDateReplicas: 3}
    deprecated:
      v1beta1:
        conditions:
          - {type: Ready, status: "True", lastTransitionTime: $ready}
          - {type: ControlPlaneInitialized, status: "True", lastTransitionTime: $joined}
          - {type: ControlPlaneReady, status: "True", lastTransitionTime: $ready}
          - {type: InfrastructureReady, status: "True", lastTransitionTime: $launched}
    failureDomains:
      - {name: eu-west-1a, controlPlane: true}
      - {name: eu-west-1b, controlPlane: true}
      - {name: eu-west-1c, controlPlane: true}
    initialization: {controlPlaneInitialized: true, infrastructureProvisioned: true}
    observedGeneration: 2
    phase: Provisioned
    workers: {availableReplicas: $$available, desiredReplicas: $$replicas, readyReplicas: $$available, replicas: $$replicas, upToDateReplicas: $$replicas}

variants:
  degraded:
    status:
      conditions:
        - {<<: *up, type: WorkerMachinesReady, status: "False", reason: NotReady, message: "* Machine $culprit: not ready", lastTransitionTime: $changed}
