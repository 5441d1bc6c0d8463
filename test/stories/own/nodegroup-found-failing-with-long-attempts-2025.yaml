story: >-
  The exporter is installed beside a version update that has failed twice, after 36 minutes each, which is within CAPA's
  wait. The MachinePool has been edited only once, so nobody reverted the update and asked for it again. It pages at once.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - {use: update-submitted, born: "@-75m", to: version 1.32, count: 3, with: {lastTimestamp: "@-3m"}}
  - {use: cluster-with-nodegroup, controlPlaneMinor: "1.32"}
  patch: [{use: pool-asks-for, version: v1.32.0}]
- {at: 33m, apply: [{use: update-submitted, born: "@-75m", to: version 1.32, count: 4}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {name: prod-general-nodes}, fires: [0m, 10m]}
