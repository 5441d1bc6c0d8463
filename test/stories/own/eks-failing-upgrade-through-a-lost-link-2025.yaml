story: >-
  A control plane upgrade fails every 20 minutes and pages. The exporter, which may not read Events, is cut off for two and
  a half hours. The page stays open.
crds: 2025
until: 230m
forbidden: [Event]
steps:
- {at: 0m, apply: [use: cluster-without-workers, use: eks-control-plane]}
- {at: 5m, every: 20m, through: 225m, patch: [AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.32, status.conditions: [EKSControlPlaneUpdating=True @now]}]}
- {at: 40m, connected: false}
- {at: 190m, connected: true}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {name: prod-cp}, fires: [25m, 30m]}
tolerate: [{alert: ConditionExporterWatchFailing}]
