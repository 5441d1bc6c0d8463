# Nodes, Pods, disruption budgets and Karpenter's Events. The defaults fit the claim general-vj9dw.
apply:
  node:
    params: {instance: 1, ready: "True", reason: KubeletReady, message: kubelet is posting ready status}
    is:
    - apiVersion: v1
      kind: Node
      metadata: {name: "ip-10-0-1-${instance}", creationTimestamp: "@-72h"}
      status: {conditions: [{type: Ready, status: "${ready}", reason: "${reason}", message: "${message}", lastTransitionTime: "@now"}]}

  silent-node:
    params: {instance: 1}
    is:
    - {use: node, ready: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}

  pod:
    params: {name: ~, app: "${name}", instance: 1}
    is:
    - apiVersion: v1
      kind: Pod
      metadata: {name: "${name}", namespace: "${namespace}", labels: {app: "${app}"}}
      spec: {nodeName: "ip-10-0-1-${instance}", containers: [{name: main, image: app}]}
      status: {phase: Running, conditions: [{type: Ready, status: "True"}]}

  pod-budget:
    params: {name: ~, app: ~, allowed: 0}
    is:
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: "${name}", namespace: "${namespace}", generation: 1}
      spec: {selector: {matchLabels: {app: "${app}"}}}
      status: {observedGeneration: 1, disruptionsAllowed: "${allowed}", currentHealthy: 2, desiredHealthy: 2}

  claim-event:
    params: {claim: general-vj9dw, reason: DisruptionBlocked, message: ~}
    is:
    - apiVersion: v1
      kind: Event
      metadata: {name: "${claim}.1", namespace: default}
      involvedObject: {apiVersion: "karpenter.sh/${karpenter}", kind: NodeClaim, name: "${claim}", uid: "uid-nc-${claim}"}
      reason: ${reason}
      message: ${message}
      firstTimestamp: "@now"
      lastTimestamp: "@now"

  drifted-claim:
    params: {pool: general, id: vj9dw, instance: 1, since: "@-1430m"}
    is:
    - use: claim
      with:
        status.conditions: [{type: Drifted, status: "True", reason: NodePoolDrifted, lastTransitionTime: "${since}"}]
