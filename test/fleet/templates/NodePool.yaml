object:
  metadata:
    name: $name
    generation: 1
    annotations: {karpenter.sh/nodepool-hash: $nodePoolHash, karpenter.sh/nodepool-hash-version: v3}
  spec:
    disruption: {budgets: [{nodes: 10%}], consolidateAfter: 5m, consolidationPolicy: WhenEmptyOrUnderutilized}
    limits: {cpu: "4000"}
    template:
      spec:
        expireAfter: 720h
        nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
        requirements:
          - {key: karpenter.k8s.aws/instance-category, operator: In, values: [c, m, r]}
          - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand, spot]}
          - {key: kubernetes.io/arch, operator: In, values: [amd64]}
          - {key: kubernetes.io/os, operator: In, values: [linux]}
  status:
    conditions:
      - &up {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, message: "", observedGeneration: 1, lastTransitionTime: $created}
      - {<<: *up, type: NodeClassReady, reason: NodeClassReady, lastTransitionTime: $accepted}
      - {<<: *up, type: NodeRegistrationHealthy, reason: NodeRegistrationHealthy, lastTransitionTime: $joined}
      - {<<: *up, type: Ready, reason: Ready, lastTransitionTime: $accepted}
    nodeClassObservedGeneration: 1
    nodes: $$replicas
    resources: {nodes: $replicas}
