story: >-
  EKS refuses a pool's size, which pages. The nodegroup then turns DEGRADED for 25 minutes, during which CAPA sends no
  update. The spec still asks for that size, and the refusal returns. The update never stopped failing: one unbroken
  page.
crds: 2026
until: 95m
steps:
- {at: 0m, apply: [{use: cluster-of-pools}, {use: eks-control-plane}, {use: nodegroup}, {use: machine-pool}]}
- {at: 5m, patch: [{MachinePool prod-general: {generation: 2, spec.replicas: 9}}]}
- at: 5m
  every: 1m
  through: 24m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig, https response
        error StatusCode: 400, RequestID: 7be1c0${minute}, InvalidParameterException: desired capacity 9 can't be greater than max size 4"
- {at: 25m, patch: [{use: nodegroup-and-pool-fail, message: 'failed to set status: unexpected EKS nodegroup status DEGRADED'}]}
- at: 50m
  every: 1m
  through: 74m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig, https response
        error StatusCode: 400, RequestID: 7be1c0${minute}, InvalidParameterException: desired capacity 9 can't be greater than max size 4"
- {at: 75m, patch: [{MachinePool prod-general: {generation: 3, spec.replicas: 2}}, {use: nodegroup-and-pool-recover}]}
expect:
- alert: NodegroupUpdateFailed
  labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}
  fires: [10m, 20m]
  resolves: [75m, 85m]
  mentions: max size
tolerate:
- {alert: ResourceUnhealthy, labels: {kind: AWSManagedMachinePool}}
