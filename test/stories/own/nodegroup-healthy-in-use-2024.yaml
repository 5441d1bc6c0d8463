story: >-
  The same double edit in CAPA 2.5, whose SDK writes its errors on several lines, and with Events forbidden.
  ResourceInUseException only says that the first update is running.
crds: 2024
until: 60m
forbidden: [Event]
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: |-
      failed to reconcile nodegroup config: failed to update nodegroup config: ResourceInUseException: Nodegroup cannot be updated
      {
        RespMetadata: {StatusCode: 409, RequestID: "7ab583c9"}
      }
- {at: 40m, patch: [use: nodegroup-and-pool-recover]}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
