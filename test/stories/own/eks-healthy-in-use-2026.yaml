story: >-
  A control plane's logging change meets an update that someone started in the console. CAPA retries for 25 minutes,
  each time with ResourceInUseException. Nothing has failed, so nothing pages.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- at: 5m
  every: 1m
  through: 29m
  patch:
  - use: eks-control-plane-fails
    message: >-
      failed reconciling logging: failed to update EKS cluster: operation error EKS: UpdateClusterConfig, https response error
      StatusCode: 409, RequestID: 5caa${minute}, ResourceInUseException: Cannot LoggingUpdate because an update is in progress
- {at: 30m, patch: [use: eks-control-plane-recovers]}
expect: []
