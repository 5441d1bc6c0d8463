object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 2
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: $pool
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: $name, uid: $MachineUID, controller: true, blockOwnerDeletion: true}
  spec:
    files:
      - path: /etc/sysctl.d/90-kubelet.conf
        owner: root:root
        permissions: "0644"
        content: |
          vm.overcommit_memory = 1
          vm.max_map_count = 262144
          kernel.panic = 10
          kernel.panic_on_oops = 1
          fs.inotify.max_user_instances = 8192
          fs.inotify.max_user_watches = 524288
      - path: /etc/containerd/certs.d/_default/hosts.toml
        owner: root:root
        permissions: "0644"
        content: |
          [host."https://mirror.example.com"]
            capabilities = ["pull", "resolve"]
    format: cloud-config
    joinConfiguration:
      discovery:
        bootstrapToken:
          apiServerEndpoint: api.$cluster.example.com:6443
          caCertHashes: ["sha256:$caHash"]
          token: $token
      nodeRegistration:
        name: "{{ ds.meta_data.local_hostname }}"
        imagePullPolicy: IfNotPresent
        kubeletExtraArgs:
          - {name: cloud-provider, value: external}
          - {name: kube-reserved, value: "cpu=200m,memory=1Gi,ephemeral-storage=1Gi"}
          - {name: protect-kernel-defaults, value: "true"}
    preKubeadmCommands: [sysctl --system, systemctl restart containerd]
  status:
    conditions:
      - &up {type: Ready, status: "True", reason: Ready, message: "", observedGeneration: 2, lastTransitionTime: $accepted}
      - {<<: *up, type: CertificatesAvailable, reason: Available}
      - {<<: *up, type: DataSecretAvailable, reason: Available}
      - {<<: *up, type: Paused, status: "False", reason: NotPaused, lastTransitionTime: $created}
    dataSecretName: $name
    deprecated:
      v1beta1:
        conditions:
          - {type: Ready, status: "True", lastTransitionTime: $accepted}
          - {type: CertificatesAvailable, status: "True", lastTransitionTime: $accepted}
          - {type: DataSecretAvailable, status: "True", lastTransitionTime: $accepted}
    initialization: {dataSecretCreated: true}
    observedGeneration: 2

variants:
  worker:
    metadata:
      labels: {cluster.x-k8s.io/deployment-name: $pool, cluster.x-k8s.io/set-name: $set, machine-template-hash: $hash}
  controlPlane:
    metadata:
      labels: {cluster.x-k8s.io/control-plane: "", cluster.x-k8s.io/control-plane-name: $pool}
