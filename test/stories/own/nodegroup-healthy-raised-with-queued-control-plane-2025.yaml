story: >-
  A fleet is raised at once, and CAPA's control plane workers are busy, so this one's upgrade starts 12 minutes after
  its spec changed. EKS refuses the pool meanwhile. Both succeed, and nothing fires.
crds: 2025
until: 80m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {spec.amiVersion: 1.31.7-20250415}}
  - use: machine-pool
- at: 5m
  patch:
  - AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.32}
  - {use: pool-asks-for, version: v1.32.0, generation: 2}
- at: 5m
  every: 1m
  through: 28m
  patch:
  - {use: nodegroup-and-pool-fail, message: "failed to reconcile nodegroup version: failed to update EKS nodegroup:
      InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes version 1.31\n\tstatus code: 400,
      request id: 5d1c7e${minute}"}
- at: 17m
  apply:
  - {use: eks-control-plane-event, reason: InitiatedUpdateEKSControlPlane,
      message: Initiated update of EKS control plane fleet_prod-cp to version 1.32}
  patch:
  - AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}
- at: 29m
  apply:
  - {use: eks-control-plane-event, reason: SuccessfulUpdateEKSControlPlane, message: Updated EKS control plane fleet_prod-cp, id: 2}
  - {use: update-submitted, to: version 1.32, id: 3}
  patch:
  - AWSManagedControlPlane prod-cp: {status.version: "1.32", status.conditions: [EKSControlPlaneUpdating=False Info updated]}
  - use: nodegroup-and-pool-recover
- at: 50m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, status.replicas: 2,
      spec.providerIDList: &at50 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at50, status.replicas: 2}
- {at: 77m, delete: [Event prod-cp.1]}
expect: []
