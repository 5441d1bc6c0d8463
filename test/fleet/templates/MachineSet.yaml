object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 1
    annotations: {machinedeployment.clusters.x-k8s.io/desired-replicas: $replicas, machinedeployment.clusters.x-k8s.io/revision: "4"}
    finalizers: [cluster.x-k8s.io/machineset]
    labels: &labels {cluster.x-k8s.io/cluster-name: $cluster, cluster.x-k8s.io/deployment-name: $pool, machine-template-hash: $hash}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: $pool, uid: $MachineDeploymentUID, controller: true, blockOwnerDeletion: true}
  spec:
    clusterName: $cluster
    replicas: $$replicas
    selector: {matchLabels: *labels}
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
      - &up {type: MachinesReady, status: "True", reason: Ready, message: "", observedGeneration: 1, lastTransitionTime: $settled}
      - {<<: *up, type: MachinesUpToDate, reason: UpToDate, lastTransitionTime: $created}
      - &idle {<<: *up, type: Remediating, status: "False", reason: NotRemediating, lastTransitionTime: $created}
      - {<<: *idle, type: ScalingDown, reason: NotScalingDown}
      - {<<: *idle, type: ScalingUp, reason: NotScalingUp, lastTransitionTime: $accepted}
      - {<<: *idle, type: Paused, reason: NotPaused}
      - {<<: *idle, type: Deleting, reason: NotDeleting}
    deprecated:
      v1beta1:
        availableReplicas: $$available
        conditions:
          - {type: Ready, status: "True", lastTransitionTime: $settled}
          - {type: MachinesCreated, status: "True", lastTransitionTime: $accepted}
          - {type: MachinesReady, status: "True", lastTransitionTime: $settled}
          - {type: Resized, status: "True", lastTransitionTime: $settled}
        fullyLabeledReplicas: $$replicas
        readyReplicas: $$available
    observedGeneration: 1
    readyReplicas: $$available
    replicas: $$replicas
    selector: cluster.x-k8s.io/cluster-name=$cluster,cluster.x-k8s.io/deployment-name=$pool,machine-template-hash=$hash
    upToDateReplicas: $$replicas

variants:
  degraded:
    status:
      conditions:
        - {<<: *up, status: "False", reason: NotReady, message: "* Machine $culprit: not ready", lastTransitionTime: $changed}
