story: >-
  A Node drops out just before the exporter is cut off, recovers, and drops out again just before the link returns.
  These are two short episodes, and nothing fires but the watch's own alert.
crds: 2026
until: 50m
steps:
- {at: 0m, apply: [use: node-pool-with-claim, use: node]}
- {at: 9m, apply: [use: silent-node]}
- {at: 10m, connected: false}
- {at: 11m, apply: [use: node]}
- {at: 21m, apply: [use: silent-node]}
- {at: 22m, connected: true}
- {at: 26m, apply: [use: node]}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
