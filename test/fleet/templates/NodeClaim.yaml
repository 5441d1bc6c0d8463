object:
  metadata:
    name: $name
    generateName: $nodePool-
    generation: 1
    finalizers: [karpenter.sh/termination]
    annotations:
      karpenter.k8s.aws/ec2nodeclass-hash: "15535182697325354914"
      karpenter.k8s.aws/ec2nodeclass-hash-version: v4
      karpenter.k8s.aws/tagged: "true"
      karpenter.sh/nodepool-hash: $nodePoolHash
      karpenter.sh/nodepool-hash-version: v3
    labels:
      karpenter.k8s.aws/ec2nodeclass: default
      karpenter.k8s.aws/instance-category: m
      karpenter.k8s.aws/instance-cpu: "8"
      karpenter.k8s.aws/instance-cpu-manufacturer: intel
      karpenter.k8s.aws/instance-ebs-bandwidth: "10000"
      karpenter.k8s.aws/instance-encryption-in-transit-supported: "true"
      karpenter.k8s.aws/instance-family: m6i
      karpenter.k8s.aws/instance-generation: "6"
      karpenter.k8s.aws/instance-hypervisor: nitro
      karpenter.k8s.aws/instance-memory: "32768"
      karpenter.k8s.aws/instance-network-bandwidth: "3125"
      karpenter.k8s.aws/instance-size: 2xlarge
      karpenter.sh/capacity-type: spot
      karpenter.sh/nodepool: $nodePool
      kubernetes.io/arch: amd64
      kubernetes.io/os: linux
      node.kubernetes.io/instance-type: m6i.2xlarge
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: $zone
    ownerReferences:
      - {apiVersion: karpenter.sh/v1, kind: NodePool, name: $nodePool, uid: $NodePoolUID, blockOwnerDeletion: true}
  spec:
    expireAfter: 720h
    nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
    requirements:
      - {key: karpenter.sh/nodepool, operator: In, values: [$nodePool]}
      - {key: karpenter.k8s.aws/ec2nodeclass, operator: In, values: [default]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand, spot]}
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
      - {key: kubernetes.io/os, operator: In, values: [linux]}
      - key: node.kubernetes.io/instance-type
        operator: In
        values: [c5.2xlarge, c5.4xlarge, c5a.2xlarge, c5a.4xlarge, c6a.2xlarge, c6a.4xlarge, c6i.2xlarge, c6i.4xlarge, c7a.2xlarge, c7i.2xlarge,
          m5.2xlarge, m5.4xlarge, m5a.2xlarge, m5a.4xlarge, m6a.2xlarge, m6a.4xlarge, m6i.2xlarge, m6i.4xlarge, m7a.2xlarge, m7i.2xlarge,
          r5.2xlarge, r5.4xlarge, r5a.2xlarge, r5a.4xlarge, r6a.2xlarge, r6a.4xlarge, r6i.2xlarge, r6i.4xlarge, r7a.2xlarge, r7i.2xlarge]
    resources: {requests: {cpu: 6350m, memory: 12408Mi, pods: "14"}}
  status:
    allocatable: {cpu: 7910m, ephemeral-storage: 89Gi, memory: 29317Mi, pods: "58", vpc.amazonaws.com/pod-eni: "38"}
    capacity: {cpu: "8", ephemeral-storage: 100Gi, memory: 30310Mi, pods: "58", vpc.amazonaws.com/pod-eni: "38"}
    conditions:
      - &up {type: Launched, status: "True", reason: Launched, message: "", observedGeneration: 1, lastTransitionTime: $accepted}
      - {<<: *up, type: Registered, reason: Registered, lastTransitionTime: $joined}
      - {<<: *up, type: Initialized, reason: Initialized, lastTransitionTime: $ready}
      - {<<: *up, type: ConsistentStateFound, reason: ConsistentStateFound, lastTransitionTime: $checked}
      - {<<: *up, type: Consolidatable, reason: Consolidatable, lastTransitionTime: $settled}
      - {<<: *up, type: Ready, reason: Ready, lastTransitionTime: $ready}
    imageID: ami-0c1ac8a41498c1a9c
    lastPodEventTime: $settled
    nodeName: $node
    providerID: aws:///$zone/$instance
