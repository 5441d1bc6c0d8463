story: >-
  A ClusterResourceSet names a Secret of the wrong type. It belongs to no one Cluster, and is its own cause.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: cluster-without-workers
  - use: object
    apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: cni
    short: crs
    with:
      metadata.namespace: fleet
      spec.clusterSelector.matchLabels.cni: calico
      status.observedGeneration: 1
      v1beta1.conditions: [ResourcesApplied=True]
      v1beta2.conditions: [ResourcesApplied=True Applied]
- at: 5m
  patch:
  - ClusterResourceSet cni:
      v1beta1.conditions:
      - ResourcesApplied=False Warning WrongSecretType: "unsupported secret type: expected addons.cluster.x-k8s.io/resource-set"
      v1beta2.conditions:
      - ResourcesApplied=False WrongSecretType: Secret type of resource is not supported
- at: 45m
  patch:
  - ClusterResourceSet cni: {v1beta1.conditions: [ResourcesApplied=True], v1beta2.conditions: [ResourcesApplied=True Applied]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: ClusterResourceSet, name: cni}, fires: [20m, 30m], resolves: [45m, 55m]}
