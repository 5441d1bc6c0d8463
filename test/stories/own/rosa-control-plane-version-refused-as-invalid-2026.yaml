story: >-
  A running ROSA control plane is asked for a version that its channel group lacks. CAPA sets ROSAControlPlaneValid
  False, schedules nothing and does not retry. The update is refused, so it pages until the version is corrected.
crds: 2026
until: 80m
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
      status: {ready: true, initialized: true, version: 4.17.10}
      status.conditions: [ROSAControlPlaneReady=True, ROSAControlPlaneValid=True, ROSAControlPlaneUpgrading=False Info upgraded]
- at: 5m
  patch:
  - ROSAControlPlane prod-cp:
      metadata.generation: 2
      spec.version: 4.18.30
      status.conditions: [{ROSAControlPlaneValid=False Error InvalidConfiguration: this version 4.18.30 is not supported in this channelGroup}]
- at: 40m
  patch:
  - {ROSAControlPlane prod-cp: {metadata.generation: 3, spec.version: 4.18.3, status.conditions: [ROSAControlPlaneValid=True]}}
  - {ROSAControlPlane prod-cp: {status.conditions: [{ROSAControlPlaneUpgrading=True pending @now: Upgrading to version 4.18.3}]}}
- {at: 70m, patch: [{ROSAControlPlane prod-cp: {status.version: 4.18.3, status.conditions: [ROSAControlPlaneUpgrading=False Info upgraded]}}]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: ROSAControlPlane, name: prod-cp}, fires: [10m, 20m], resolves: [40m, 50m], mentions: not supported}
