story: >-
  A Node drops out just before the exporter is cut off, recovers, and drops out again just before the link returns.
  Neither lasts three minutes. Nothing fires but the watch's own alert.
crds: 2026
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 9m
  patch:
  - use: node-stops-reporting
- {at: 10m, connected: false}
- at: 11m
  patch:
  - use: node-recovers
- at: 21m
  patch:
  - use: node-stops-reporting
- {at: 22m, connected: true}
- at: 26m
  patch:
  - use: node-recovers
expect: []
tolerate:
- {alert: ConditionExporterWatchFailing}
