story: >-
  EKS marks a running cluster FAILED. CAPA sets status.ready false and a failureMessage and leaves every condition True.
  One alert, on the control plane. The Cluster's copy of the message outlives the recovery and must not fire.
crds: 2025
until: 90m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - Cluster prod:
      status.failureMessage: 'Failure detected from referenced resource controlplane.cluster.x-k8s.io/v1beta2, Kind=AWSManagedControlPlane with
          name "prod-cp": EKS cluster in unexpected FAILED state'
  - AWSManagedControlPlane prod-cp: {status: {ready: false, failureMessage: EKS cluster in unexpected FAILED state}}
- {at: 32m, restart: true}
- at: 50m
  patch:
  - AWSManagedControlPlane prod-cp: {status: {failureMessage: null, ready: true}}
expect:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedControlPlane, name: prod-cp}, fires: [20m, 30m], resolves: [50m, 60m], mentions: FAILED}
