object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 4
    annotations: {machinedeployment.clusters.x-k8s.io/revision: "4"}
    finalizers: [cluster.x-k8s.io/machinedeployment]
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: $cluster, uid: $ClusterUID}
  spec:
    clusterName: $cluster
    replicas: $$replicas
    rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}
    selector: {matchLabels: &labels {cluster.x-k8s.io/cluster-name: $cluster, cluster.x-k8s.io/deployment-name: $pool}}
    template:
      metadata: {labels: *labels}
      spec:
        bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: $pool}}
        clusterName: $cluster
        infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: $pool}
        version: v1.34.3
  status:
    availableReplicas: $$available
    conditions:
      - &up {type: Available, status: "True", reason: Available, message: "", observedGeneration: 4, lastTransitionTime: $ready}
      - &idle {<<: *up, type: RollingOut, status: "False", reason: NotRollingOut, lastTransitionTime: $settled}
      - {<<: *idle, type: Remediating, reason: NotRemediating, lastTransitionTime: $created}
      - {<<: *idle, type: ScalingDown, reason: NotScalingDown}
      - {<<: *idle, type: ScalingUp, reason: NotScalingUp, lastTransitionTime: $accepted}
      - {<<: *up, type: MachinesReady, reason: Ready, lastTransitionTime: $settled}
      - {<<: *up, type: MachinesUpToDate, reason: UpToDate, lastTransitionTime: $settled}
      - {<<: *idle, type: Paused, reason: NotPaused, lastTransitionTime: $created}
      - {<<: *idle, type: Deleting, reason: NotDeleting, lastTransitionTime: $created}
    deprecated:
      v1beta1:
        availableReplicas: $$available
        conditions:
          - {type: Ready, status: "True", lastTransitionTime: $ready}
          - {type: Available, status: "True", lastTransitionTime: $ready}
          - {type: MachineSetReady, status: "True", lastTransitionTime: $settled}
        readyReplicas: $$available
        updatedReplicas: $$replicas
    observedGeneration: 4
    phase: Running
    readyReplicas: $$available
    replicas: $$replicas
    selector: cluster.x-k8s.io/cluster-name=$cluster,cluster.x-k8s.io/deployment-name=$pool
    upToDateReplicas: $$replicas
    versions: [{replicas: $$replicas, version: v1.34.3}]

variants:
  degraded:
    status:
      conditions:
        - &down {<<: *up, status: "False", reason: NotAvailable, message: "$available available replicas, at least $replicas required", lastTransitionTime: $changed}
        - {<<: *down, type: MachinesReady, reason: NotReady, message: "* Machine $culprit: not ready"}
