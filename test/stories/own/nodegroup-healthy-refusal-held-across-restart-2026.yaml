story: >-
  Both versions are raised together, and the pool is refused for the 18 minutes that the control plane takes and three
  more. The exporter restarts just after the control plane is done, when the refusal is 19 minutes old. The hold's ten
  minutes of grace still apply.
crds: 2026
until: 90m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane, message: Initiated update of EKS control plane fleet_prod-cp to version 1.34}
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True]}
  - use: nodegroup-fails
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, https response error
        StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d5, InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster
        kubernetes version 1.33 or NodeGroup kubernetes version 1.33"
  - {use: pool-sees-failure, with: {generation: 2, spec.template.spec.version: v1.34.0}}
- at: 6m
  every: 1m
  through: 25m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      status.conditions:
      - EKSNodegroupReady=False Error EKSNodegroupReconciliationFailed @now: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation
            error EKS: UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute},
            InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.33 or NodeGroup kubernetes version 1.33"
- at: 23m
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.34", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
- {at: 24m, restart: true}
- at: 26m
  apply:
  - {use: update-submitted, to: version 1.34, id: 2}
  patch:
  - use: nodegroup-and-pool-recover
- at: 50m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
expect: []
