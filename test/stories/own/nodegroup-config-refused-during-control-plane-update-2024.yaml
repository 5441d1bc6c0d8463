story: >-
  A scaling change is refused while the control plane is updating. Only version refusals wait for the control plane, so
  this one pages after five minutes.
crds: 2024
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 3m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.30}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.30, status.conditions: [EKSControlPlaneUpdating=True]}
- at: 5m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: InvalidParameterException: Minimum capacity 3 can't be greater than
        desired size 2\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
- at: 6m
  every: 1m
  through: 39m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup config: failed to update nodegroup config:
            InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2\n\tstatus code: 400, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 21m
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 40m
  patch:
  - use: nodegroup-and-pool-recover
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "Minimum capacity"}
