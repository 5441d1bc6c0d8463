story: >-
  The control plane goes up one minor and the pool, by mistake, two. The pool's refusal is held while the control plane
  updates, and for ten minutes after. Then it pages.
crds: 2025
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.32}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.32, status.conditions: [EKSControlPlaneUpdating=True]}
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: InvalidParameterException: Nodegroup Kubernetes version should be equal
        to Cluster kubernetes version\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5"
  - {use: pool-sees-failure, with: {generation: 2, spec.template.spec.version: v1.33.0}}
- at: 6m
  every: 1m
  through: 59m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup version: failed to update EKS nodegroup:
            InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version\n\tstatus code: 400, request id:
            5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- at: 19m
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.32", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 60m
  apply:
  - {use: update-submitted, to: version 1.32, id: 2}
  patch:
  - use: nodegroup-recovers
  - {use: pool-sees-recovery, with: {generation: 3, spec.template.spec.version: v1.32.0}}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes},
   fires: [29m, 39m], resolves: [60m, 70m], mentions: "should be equal"}
