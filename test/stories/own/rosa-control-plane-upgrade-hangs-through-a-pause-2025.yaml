story: >-
  A ROSA upgrade is pending, started and then delayed, and never ends. A backup pauses the Cluster for two minutes
  before the page and after it, and the exporter then restarts. One unbroken page, an hour after the upgrade began.
crds: 2025
until: 130m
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
  - {ROSAControlPlane prod-cp: {metadata.generation: 2, spec.version: 4.18.3}}
  - {ROSAControlPlane prod-cp: {status.conditions: [{ROSAControlPlaneUpgrading=True pending @now: Upgrading to version 4.18.3}]}}
- {at: 12m, patch: [{ROSAControlPlane prod-cp: {status.conditions: [{ROSAControlPlaneUpgrading=True started @now: Upgrading to version 4.18.3}]}}]}
- {at: 30m, patch: [{use: cluster-pauses}]}
- {at: 32m, patch: [{use: cluster-resumes}]}
- {at: 90m, patch: [{use: cluster-pauses}]}
- {at: 92m, patch: [{use: cluster-resumes}]}
- {at: 100m, patch: [{ROSAControlPlane prod-cp: {status.conditions: [{ROSAControlPlaneUpgrading=True delayed @now: Upgrading to version 4.18.3}]}}]}
- {at: 105m, restart: true}
expect:
- {alert: ControlPlaneUpdateStuck, labels: {kind: ROSAControlPlane, name: prod-cp}, fires: [65m, 78m], mentions: 4.18.3}
