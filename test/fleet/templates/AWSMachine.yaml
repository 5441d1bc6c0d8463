object:
  metadata:
    name: $name
    namespace: $namespace
    generation: 3
    finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: $pool
      sigs.k8s.io/cluster-api-provider-aws-last-applied-security-groups: '{"sg-$securityGroup":{}}'
      sigs.k8s.io/cluster-api-provider-aws-last-applied-tags: '{"team":"$namespace"}'
    labels: {cluster.x-k8s.io/cluster-name: $cluster}
    ownerReferences:
      - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: $name, uid: $MachineUID, controller: true, blockOwnerDeletion: true}
  spec:
    additionalSecurityGroups: [{id: sg-$securityGroup}]
    additionalTags: {team: $namespace}
    ami: {id: ami-$image}
    cloudInit: {secureSecretsBackend: secrets-manager}
    hostAffinity: default
    iamInstanceProfile: nodes.cluster-api-provider-aws.sigs.k8s.io
    instanceID: $instance
    instanceMetadataOptions: {httpEndpoint: enabled, httpPutResponseHopLimit: 2, httpTokens: required, instanceMetadataTags: disabled}
    instanceType: m6i.2xlarge
    providerID: aws:///$zone/$instance
    rootVolume: {encrypted: true, size: 100, type: gp3}
    sshKeyName: ""
  status:
    addresses:
      - {type: InternalDNS, address: $node}
      - {type: InternalIP, address: $ip}
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: $launched}
      - {type: InstanceReady, status: "True", lastTransitionTime: $launched}
      - {type: Paused, status: "False", reason: NotPaused, lastTransitionTime: $created}
      - {type: SecurityGroupsReady, status: "True", lastTransitionTime: $launched}
    instanceState: running
    ready: true

variants:
  worker:
    metadata:
      labels: {cluster.x-k8s.io/deployment-name: $pool, cluster.x-k8s.io/set-name: $set, machine-template-hash: $hash}
  controlPlane:
    metadata:
      labels: {cluster.x-k8s.io/control-plane: "", cluster.x-k8s.io/control-plane-name: $pool}
    status:
      conditions:
        - {type: ELBAttached, status: "True", lastTransitionTime: $launched}
