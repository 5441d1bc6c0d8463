story: >-
  One commit raises the control plane, its logging and an autoscaled pool. The logging call is refused as in use for the
  whole upgrade, and the pool for its version. The exporter restarts in the middle. All three end well, and nothing
  fires.
crds: 2026
until: 85m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane}
  - {use: nodegroup}
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.34
    id: 1
  patch:
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.34, status.conditions: [EKSControlPlaneUpdating=True @now]}}
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error EKSControlPlaneReconciliationFailed: 1 of 2 completed}
      - EKSControlPlaneReady=False Error EKSControlPlaneReconciliationFailed @now: "failed reconciling logging: failed to update EKS cluster:
            operation error EKS: UpdateClusterConfig, https response error StatusCode: 409, RequestID: 7be1c0${minute}, ResourceInUseException: Cannot
            LoggingUpdate because cluster fleet_prod-cp currently has update 4c1d in progress"
  - {use: pool-asks-for, version: v1.34.0}
- at: 5m
  every: 1m
  through: 19m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, https response error
        StatusCode: 400, RequestID: 7be1c0${minute}, InvalidParameterException: Nodegroup Kubernetes version should be equal to Cluster kubernetes
        version 1.33 or NodeGroup kubernetes version 1.33"
- {at: 13m, restart: true}
- {at: 14m, patch: [{MachinePool prod-general: {generation: 3, spec.replicas: 3}}]}
- at: 19m
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated logging update for EKS control plane fleet_prod-cp
    id: 2
  patch:
  - {AWSManagedControlPlane prod-cp: {status.version: '1.34', status.conditions: [EKSControlPlaneUpdating=False Info updated]}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}
  - {use: eks-control-plane-recovers}
- {at: 20m, apply: [{use: update-submitted, to: version 1.34}], patch: [{use: nodegroup-and-pool-recover}]}
- {at: 22m, patch: [{AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=False Info updated]}}]}
- at: 58m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04', 'aws:///eu-west-1a/i-0c0ffee05']
  - MachinePool prod-general:
      generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04', 'aws:///eu-west-1a/i-0c0ffee05']
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 3}]
  - {AWSManagedMachinePool prod-general-nodes: {status.replicas: 3}}
  - {MachinePool prod-general: {status: {replicas: 3, readyReplicas: 3, availableReplicas: 3}}}
expect: []
