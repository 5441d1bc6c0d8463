story: >-
  A runtime extension is down, so its ClusterClass cannot discover variables, and both Clusters of that class refuse to
  reconcile. The Clusters say that the class is the cause, so they are symptoms.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - {use: cluster-without-workers, with: &class {spec.topology: {classRef: {name: quick}, version: v1.33.4}}}
  - {use: cluster-without-workers, cluster: test, with: *class}
  - use: object
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    name: quick
    short: x
    with:
      metadata.namespace: fleet
      generation: 1
      v1beta2.conditions: [VariablesReady=True VariablesReady]
- at: 5m
  patch:
  - ClusterClass quick:
      v1beta1.conditions:
      - VariablesReconciled=False Error VariableDiscoveryFailed: &why "VariableDiscovery failed: failed to call DiscoverVariables for patch lb: connection refused"
      v1beta2.conditions:
      - VariablesReady=False VariableDiscoveryFailed: *why
  - Cluster prod:
      v1beta1.conditions:
      - TopologyReconciled=False Error TopologyReconcileFailed @now: &prod "ClusterClass is not successfully reconciled: status of VariablesReady condition on ClusterClass must be True"
      v1beta2.conditions:
      - TopologyReconciled=False ReconcileFailed: *prod
      - Available=False NotAvailable: "* TopologyReconciled: ClusterClass is not successfully reconciled: status of VariablesReady condition on ClusterClass must be True"
  - Cluster test:
      v1beta1.conditions:
      - TopologyReconciled=False Error TopologyReconcileFailed @now: &test "ClusterClass is not successfully reconciled: status of VariablesReady condition on ClusterClass must be True"
      v1beta2.conditions:
      - TopologyReconciled=False ReconcileFailed: *test
      - Available=False NotAvailable: "* TopologyReconciled: ClusterClass is not successfully reconciled: status of VariablesReady condition on ClusterClass must be True"
expect:
- {alert: ResourceUnhealthy, labels: {kind: ClusterClass, name: quick}, fires: [15m, 30m], mentions: connection refused}
