story: >-
  Someone deletes a nodegroup in the console. CAPA makes it again, and it is CREATE_FAILED after 22 minutes, with True
  conditions. A restart cannot tell that from a first creation, so it is one ProvisioningFailed throughout.
crds: 2026
until: 80m
steps:
- {at: 0m, apply: [{use: cluster-with-nodegroup}]}
- {at: 5m, patch: [{AWSManagedMachinePool prod-general-nodes: {status.ready: false}}]}
- at: 27m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to wait for nodegroup to be active: failed to wait for EKS nodegroup \"fleet_prod-general-nodes\": waiter state transitioned to
        Failure"
  - {AWSManagedMachinePool prod-general-nodes: {status.failureMessage: EKS nodegroup in failed CREATE_FAILED status}}
  - {use: nodegroup-and-pool-recover}
- {at: 55m, restart: true}
expect:
- {alert: ProvisioningFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [20m, 46m]}
