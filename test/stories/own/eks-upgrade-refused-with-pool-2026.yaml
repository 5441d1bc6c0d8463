story: >-
  Both versions are raised, and EKS refuses the control plane's update, so it refuses the pool's too. One page, on the
  control plane. After the fix the pool's refusal lasts through the control plane's update and never pages.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
      - ControlPlaneReady=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed
  - use: eks-control-plane-fails
    message: "failed reconciling cluster version: failed to update EKS cluster: operation error EKS: UpdateClusterVersion, https response error StatusCode:
        400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidRequestException: Provided subnets have insufficient free IP addresses"
    with: {metadata.generation: 2, spec.version: v1.34}
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, https response error
        StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster
        kubernetes version 1.33 or NodeGroup kubernetes version 1.33"
  - {use: pool-sees-failure, with: {generation: 2, spec.template.spec.version: v1.34.0}}
- at: 6m
  every: 1m
  through: 34m
  patch:
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling cluster version: failed to update EKS cluster:
            operation error EKS: UpdateClusterVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute},
            InvalidRequestException: Provided subnets have insufficient free IP addresses"
- at: 6m
  every: 1m
  through: 47m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation
            error EKS: UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute},
            InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.33 or NodeGroup kubernetes version 1.33"
- {at: 22m, restart: true}
- at: 35m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}
  patch:
  - Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}
  - {use: eks-control-plane-recovers, with: {status.conditions: [EKSControlPlaneUpdating=True]}}
- at: 47m
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- at: 48m
  apply:
  - {use: update-submitted, to: version 1.34, id: 2}
  patch:
  - use: nodegroup-and-pool-recover
- at: 62m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: AWSManagedControlPlane, name: prod-cp},
   fires: [10m, 20m], resolves: [35m, 45m], mentions: "insufficient free IP"}
