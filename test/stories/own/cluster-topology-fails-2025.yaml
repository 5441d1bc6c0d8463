story: >-
  A Cluster's topology cannot be reconciled after an edit. The Cluster is its own cause, and its lagging
  observedGeneration is not a second alert.
crds: 2025
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
    with:
      spec.topology: {class: eks, version: v1.31.4}
      v1beta1.conditions: [TopologyReconciled=True]
      v1beta2.conditions: [TopologyReconciled=True ReconcileSucceeded]
- at: 5m
  patch:
  - Cluster prod:
      metadata.generation: 2
      spec.topology.class: eks-v2
      v1beta1.conditions:
      - TopologyReconciled=False Error TopologyReconcileFailed: &topologyReconcileFailed 'error computing the desired state of the Cluster topology: failed to
            apply patches: variable "region" not found'
      v1beta2.conditions:
      - TopologyReconciled=False ReconcileFailed: *topologyReconcileFailed
      - Available=False NotAvailable: '* TopologyReconciled: error computing the desired state of the Cluster topology: failed to apply patches:
            variable "region" not found'
- at: 45m
  patch:
  - Cluster prod:
      status.observedGeneration: 2
      v1beta1.conditions: [TopologyReconciled=True]
      v1beta2.conditions: [TopologyReconciled=True ReconcileSucceeded, Available=True Available]
expect:
- {alert: ResourceUnhealthy, labels: {kind: Cluster, name: prod}, fires: [20m, 30m], resolves: [45m, 55m], mentions: "failed to apply patches"}
