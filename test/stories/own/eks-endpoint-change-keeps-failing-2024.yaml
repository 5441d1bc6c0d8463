story: >-
  One edit of the endpoint's access is accepted and fails every 14 minutes. CAPA submits it six times while the exporter
  sees the generation stand still, so these are not separate edits. It pages, by the third submission at the latest.
crds: 2024
until: 85m
steps:
- {at: 0m, apply: [use: cluster-without-workers, use: eks-control-plane]}
- at: 5m
  patch: [AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.endpointAccess.private: true, status.conditions: [EKSControlPlaneUpdating=True]}]
  apply:
  - &submitted
    use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of a new EKS control plane fleet_prod-cp
    born: "@5m"
- at: 19m
  every: 14m
  through: 75m
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True]}
- {at: 19m, apply: [{<<: *submitted, count: 2}]}
- {at: 33m, apply: [{<<: *submitted, count: 3}]}
- {at: 47m, apply: [{<<: *submitted, count: 4}]}
- {at: 61m, apply: [{<<: *submitted, count: 5}]}
- {at: 75m, apply: [{<<: *submitted, count: 6}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [19m, 43m]}
