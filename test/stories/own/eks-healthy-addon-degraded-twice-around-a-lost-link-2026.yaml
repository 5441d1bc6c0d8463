story: >-
  An add-on is degraded for two minutes as the exporter is cut off, and again as the link returns half an hour later.
  No object dates that, so nothing shows that it lasted.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- {at: 5m, patch: &bad [AWSManagedControlPlane prod-cp: {status.addons: [{name: coredns, status: DEGRADED, issues: [{code: InsufficientNumberOfReplicas, message: too few}]}]}]}
- {at: 6m, connected: false}
- {at: 7m, patch: &good [AWSManagedControlPlane prod-cp: {status.addons: [{name: coredns, status: ACTIVE}]}]}
- {at: 34m, patch: *bad}
- {at: 35m, connected: true}
- {at: 37m, patch: *good}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
