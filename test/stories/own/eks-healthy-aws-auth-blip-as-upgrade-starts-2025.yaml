story: >-
  Right after it submits an upgrade, CAPA loses its connection to the cluster while it writes aws-auth. The next
  reconcile blocks in the wait, so the error stands untried until the upgrade ends well 18 minutes later.
crds: 2025
until: 60m
steps:
- {at: 0m, apply: [{use: cluster-without-workers}, {use: eks-control-plane, with: {status.conditions: [IAMAuthenticatorConfigured=True]}}]}
- at: 5m
  patch:
  - {AWSManagedControlPlane prod-cp: {metadata.generation: 2, spec.version: v1.32}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [EKSControlPlaneUpdating=True @now]}}
  - AWSManagedControlPlane prod-cp:
      status.conditions:
      - {Ready=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
      - IAMAuthenticatorConfigured=False Error IAMAuthenticatorConfigurationFailed @now: "mapping iam node role: getting auth config: getting aws-auth
            config map: Get \"https://prod.eks.example/api/v1/namespaces/kube-system/configmaps/aws-auth\": http2: client connection lost"
  - Cluster prod:
      v1beta1.conditions:
      - {Ready=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
      - {ControlPlaneReady=False Error IAMAuthenticatorConfigurationFailed: 5 of 7 completed}
  apply:
  - use: eks-control-plane-event
    reason: InitiatedUpdateEKSControlPlane
    message: Initiated update of EKS control plane fleet_prod-cp to version 1.32
- at: 23m
  patch:
  - {AWSManagedControlPlane prod-cp: {status.version: '1.32', status.conditions: [EKSControlPlaneUpdating=False Info updated]}}
  - {AWSManagedControlPlane prod-cp: {status.conditions: [Ready=True, IAMAuthenticatorConfigured=True]}}
  - {Cluster prod: {v1beta1.conditions: [Ready=True, ControlPlaneReady=True]}}
expect: []
