story: >-
  A pool has had NodeRegistrationHealthy False since yesterday, but the two claims made since have registered. The
  exporter, started long after, must not alert.
crds: 2026
until: 50m
steps:
- at: 0m
  apply:
  - use: node-class
  - use: node-pool
    with:
      status.conditions:
      - NodeRegistrationHealthy=False RegistrationFailed gen=1 @-24h: Failed to register node
  - {use: claim, born: "@-1430m"}
  - {use: claim, born: "@-1430m", id: kpl9x, instance: 2}
expect: []
