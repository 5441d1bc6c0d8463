story: >-
  An add-on whose Pod crashes is ACTIVE for one minute in every ten. That is one episode.
crds: 2026
until: 70m
steps:
- {at: 0m, apply: [{use: cluster-with-nodegroup}]}
- {at: 5m, every: 10m, through: 65m, patch: [AWSManagedControlPlane prod-cp: {status.addons: [{name: coredns, status: DEGRADED, issues: [{code: InsufficientNumberOfReplicas, message: The add-on is unhealthy because it doesn't have the desired number of replicas.}]}]}]}
- {at: 14m, every: 10m, through: 64m, patch: [AWSManagedControlPlane prod-cp: {status.addons: [{name: coredns, status: ACTIVE}]}]}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m]}
