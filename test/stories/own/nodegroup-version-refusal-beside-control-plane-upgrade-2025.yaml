story: >-
  EKS refuses a pool's version, since the pool has a custom AMI. While that pages, the control plane goes up a further
  minor. The refusal is older than that upgrade and does not depend on it: one unbroken page.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.32"}
  - {use: nodegroup}
  - {use: machine-pool}
- at: 5m
  patch:
  - {use: pool-asks-for, version: v1.32.0, generation: 2}
- at: 5m
  every: 1m
  through: 99m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup:
      InvalidParameterException: You cannot specify the field kubernetesVersion when using custom AMIs\n\tstatus code: 400, request id:
      5d1c7e${minute}"}
- at: 40m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.33}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.33}
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 55m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.33", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [10m, 20m]}
