story: >-
  EKS refuses a change of the control plane's logging. It is a refused update although the version is untouched; the
  Cluster only mirrors it.
crds: 2024
until: 55m
steps:
- at: 0m
  apply:
  - use: cluster
  - use: eks-control-plane
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
      - ControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
  - use: eks-control-plane-fails
    message: "failed reconciling logging: failed to update EKS cluster: InvalidParameterException: The log type audits is not supported\n\tstatus code: 400,
        request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 6m
  every: 1m
  through: 34m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling logging: failed to update EKS cluster:
            InvalidParameterException: The log type audits is not supported\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 35m
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}
  - use: eks-control-plane-recovers
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp},
   fires: [10m, 20m], resolves: [35m, 45m], mentions: "log type audits"}
