story: >-
  A ROSA control plane upgrade cannot be scheduled: ROSAControlPlaneUpgrading is False, its resting status, with reason
  failed and no severity. That pages. The corrected upgrade then takes 35 minutes.
crds: 2025
until: 85m
steps:
- at: 0m
  apply:
  - {use: cluster-without-workers, with: {spec: {controlPlaneRef: {kind: ROSAControlPlane}, infrastructureRef: {kind: ROSACluster}}}}
  - use: owned
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: ROSAControlPlane
    name: prod-cp
    short: rosacp
    with:
      spec.version: "4.17.10"
      status: {ready: true, initialized: true}
      status.conditions: [ROSAControlPlaneReady=True, ROSAControlPlaneValid=True, ROSAControlPlaneUpgrading=False Info upgraded]
- at: 5m
  patch:
  - ROSAControlPlane prod-cp:
      metadata.generation: 2
      spec.version: "4.19.1"
      status.conditions:
      - ROSAControlPlaneUpgrading=False failed @now: "failed to schedule upgrade to version 4.19.1: version 4.19.1 is not an available upgrade"
- at: 35m
  patch:
  - ROSAControlPlane prod-cp:
      metadata.generation: 3
      spec.version: "4.18.3"
      status.conditions:
      - ROSAControlPlaneUpgrading=True started: Upgrading to version 4.18.3
- at: 70m
  patch:
  - ROSAControlPlane prod-cp: {status.conditions: [ROSAControlPlaneUpgrading=False Info upgraded]}
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: ROSAControlPlane, name: prod-cp},
   fires: [10m, 20m], resolves: [35m, 45m], mentions: "not an available upgrade"}
