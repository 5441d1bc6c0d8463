story: >-
  In Cluster API 1.7 a pause has no condition and no time, so it counts from when it is seen. With the threshold set to
  an hour, the Cluster alerts an hour after spec.paused is set.
crds: 2024
until: 105m
config: {thresholds: {PausedTooLong: 1h}}
steps:
- at: 0m
  apply:
  - use: cluster-with-one-worker
- at: 5m
  patch:
  - {use: cluster-pauses, with: {metadata.generation: 2}}
- at: 85m
  patch:
  - Cluster prod: {generation: 3, spec.paused: null}
expect:
- {alert: PausedTooLong, labels: {kind: Cluster, name: prod}, fires: [65m, 75m], resolves: [85m, 95m]}
