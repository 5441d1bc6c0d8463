story: >-
  A launch template update fails every 25 minutes and pages. The exporter is then cut off for two hours, longer than a
  repeat counts. The page stays open throughout.
crds: 2026
until: 190m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- {at: 5m, apply: [{use: update-submitted, to: launch template version 2}]}
- {at: 30m, apply: [{use: update-submitted, to: launch template version 2, count: 2, born: "@5m"}]}
- {at: 40m, connected: false}
- {at: 55m, apply: [{use: update-submitted, to: launch template version 2, count: 3, born: "@5m"}]}
- {at: 80m, apply: [{use: update-submitted, to: launch template version 2, count: 4, born: "@5m"}]}
- {at: 105m, apply: [{use: update-submitted, to: launch template version 2, count: 5, born: "@5m"}]}
- {at: 130m, apply: [{use: update-submitted, to: launch template version 2, count: 6, born: "@5m"}]}
- {at: 155m, apply: [{use: update-submitted, to: launch template version 2, count: 7, born: "@5m"}]}
- {at: 170m, connected: true}
- {at: 180m, apply: [{use: update-submitted, to: launch template version 2, count: 8, born: "@5m"}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [30m, 35m]}
tolerate: [{alert: ConditionExporterWatchFailing}]
