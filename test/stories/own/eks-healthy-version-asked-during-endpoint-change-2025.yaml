story: >-
  The exporter may not read Events. An endpoint change takes 13 minutes, and the version is raised one minute into it.
  CAPA then submits the upgrade, so Updating is stamped anew while status.version is below the spec. That is the first
  attempt, and it ends well.
crds: 2025
until: 60m
steps:
- {at: 0m, apply: [use: cluster-without-workers, use: eks-control-plane]}
- {at: 5m, patch: [AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.endpointAccess.private: true, status.conditions: [EKSControlPlaneUpdating=True]}]}
- {at: 6m, patch: [{AWSManagedControlPlane prod-cp: {metadata.generation: 3, spec.version: v1.32}}]}
- {at: 18m, patch: [{AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
- {at: 18m10s, patch: [{AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}]}
- {at: 33m, patch: [{AWSManagedControlPlane prod-cp: {status.version: "1.32", status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
forbidden: [Event]
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
