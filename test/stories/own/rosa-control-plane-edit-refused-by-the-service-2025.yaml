story: >-
  ROSA refuses a running control plane's new audit log role. CAPA writes the error of UpdateCluster into
  ROSAControlPlaneValid, and retries. That is a refused update of a control plane, like a refused logging change on EKS,
  and pages.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - {use: cluster-without-workers, with: {spec.controlPlaneRef.kind: ROSAControlPlane, spec.infrastructureRef.kind: ROSACluster}}
  - use: owned
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: ROSAControlPlane
    name: prod-cp
    short: rosacp
    with:
      spec.version: 4.17.10
      status: {ready: true, initialized: true}
      status.conditions: [ROSAControlPlaneReady=True, ROSAControlPlaneValid=True, ROSAControlPlaneUpgrading=False Info upgraded]
- at: 5m
  patch:
  - ROSAControlPlane prod-cp:
      metadata.generation: 2
      spec.auditLogRoleARN: 'arn:aws:iam::111122223333:role/audit'
      status.conditions:
      - {ROSAControlPlaneValid=False Error InvalidConfiguration: 'Failed to assume role with ARN ''arn:aws:iam::111122223333:role/audit'''}
- {at: 40m, patch: [{ROSAControlPlane prod-cp: {status.conditions: [ROSAControlPlaneValid=True]}}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: ROSAControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [40m, 50m], mentions: role/audit}
