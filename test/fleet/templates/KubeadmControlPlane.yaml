object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 4
    finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: $cluster, uid: $ClusterUID, controller: true, blockOwnerDeletion: true}
  spec:
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer: {extraArgs: [{name: audit-log-maxage, value: "30"}, {name: audit-log-path, value: /var/log/kubernetes/audit.log}]}
        controllerManager: {extraArgs: [{name: cloud-provider, value: external}]}
      format: cloud-config
      initConfiguration: &kubelet
        nodeRegistration: {name: "{{ ds.meta_data.local_hostname }}", kubeletExtraArgs: [{name: cloud-provider, value: external}]}
      joinConfiguration: *kubelet
    machineTemplate: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: $name}}}
    replicas: 3
    rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}
    version: v1.34.3
  status:
    availableReplicas: 3
    conditions:
      - &up {type: Available, status: "True", reason: Available, message: "", observedGeneration: 4, lastTransitionTime: $ready}
      - {<<: *up, type: Initialized, reason: Initialized, lastTransitionTime: $joined}
      - {<<: *up, type: CertificatesAvailable, lastTransitionTime: $launched}
      - &settled {<<: *up, type: EtcdClusterHealthy, reason: Healthy, lastTransitionTime: $settled}
      - {<<: *settled, type: ControlPlaneComponentsHealthy}
      - {<<: *settled, type: MachinesReady, reason: Ready}
      - {<<: *settled, type: MachinesUpToDate, reason: UpToDate}
      - &idle {<<: *settled, type: RollingOut, status: "False", reason: NotRollingOut}
      - {<<: *idle, type: ScalingUp, reason: NotScalingUp}
      - {<<: *idle, type: ScalingDown, reason: NotScalingDown}
      - {<<: *idle, type: Remediating, reason: NotRemediating, lastTransitionTime: $created}
      - {<<: *idle, type: Deleting, reason: NotDeleting, lastTransitionTime: $created}
      - {<<: *idle, type: Paused, reason: NotPaused, lastTransitionTime: $created}
    deprecated:
      v1beta1:
        conditions:
          - &old {type: Ready, status: "True", lastTransitionTime: $settled}
          - {<<: *old, type: Available, lastTransitionTime: $joined}
          - {<<: *old, type: CertificatesAvailable, lastTransitionTime: $launched}
          - {<<: *old, type: ControlPlaneComponentsHealthy}
          - {<<: *old, type: EtcdClusterHealthy}
          - {<<: *old, type: MachinesCreated, lastTransitionTime: $launched}
          - {<<: *old, type: MachinesReady}
          - {<<: *old, type: Resized}
        readyReplicas: 3
        updatedReplicas: 3
    initialization: {controlPlaneInitialized: true}
    observedGeneration: 4
    readyReplicas: 3
    replicas: 3
    selector: cluster.x-k8s.io/cluster-name=$cluster,cluster.x-k8s.io/control-plane
    upToDateReplicas: 3
    version: v1.34.3
