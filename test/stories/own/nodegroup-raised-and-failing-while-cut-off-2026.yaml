story: >-
  A pool is raised while the exporter is cut off, and the update fails every 25 minutes. The old version in the last
  record before the loss is no sign of a revert, so the repeats on both sides of it are one update. One unbroken page.
crds: 2026
until: 90m
steps:
- {at: 0m, apply: [{use: cluster-with-nodegroup, controlPlaneMinor: "1.34"}]}
- {at: 1m, connected: false}
- {at: 5m, apply: [{use: update-submitted, to: version 1.34}], patch: [{use: pool-asks-for, version: v1.34.0}]}
- {at: 30m, apply: [{use: update-submitted, to: version 1.34, count: 2, born: "@5m"}]}
- {at: 43m, connected: true}
- {at: 55m, apply: [{use: update-submitted, to: version 1.34, count: 3, born: "@5m"}]}
- {at: 80m, apply: [{use: update-submitted, to: version 1.34, count: 4, born: "@5m"}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [43m, 60m]}
tolerate: [{alert: ConditionExporterWatchFailing}]
