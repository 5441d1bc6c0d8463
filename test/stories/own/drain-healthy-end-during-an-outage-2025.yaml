story: >-
  A drain is 25 minutes old when the exporter goes down, and ends two minutes later. Its threshold passes during the
  outage, but nothing has seen it overdue. Neither the last scrape nor the new pod may raise the alert.
crds: 2025
until: 60m
steps:
- at: 0m
  apply: [{use: cluster-with-one-worker}]
- at: 5m
  patch: [{use: deployment-scales-down}, {use: set-scales-down}, {use: blocked-drain-starts}]
- {at: 30m, running: false}
- {at: 32m, patch: [{use: set-sees-machine-drained}, {use: drain-ends}]}
- {at: 41m, running: true}
- at: 43m
  patch: [{use: deployment-is-empty}, {use: set-is-empty}]
  delete: [Machine prod-workers-7xk2p-4hq9d]
expect: []
