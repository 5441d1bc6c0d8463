story: >-
  EKS refuses a scaling change, with a new request id at each retry. The exporter restarts before the page is due and a
  minute after the change is put back; neither moves it.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig, https response error
        StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2"
    with: {metadata.generation: 2, spec.scaling: {minSize: 3, maxSize: 6}}
  - use: pool-sees-failure
- at: 6m
  every: 1m
  through: 39m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            operation error EKS: UpdateNodegroupConfig, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute},
            InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2"
- {at: 8m, restart: true}
- at: 40m
  patch:
  - {use: nodegroup-recovers, with: {metadata.generation: 3, spec.scaling.minSize: 2}}
  - use: pool-sees-recovery
- {at: 41m, restart: true}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "Minimum capacity"}
