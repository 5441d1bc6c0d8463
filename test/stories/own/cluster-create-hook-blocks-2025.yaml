story: >-
  A BeforeClusterCreate hook never lets a new Cluster be built. It has no parts, and its age says that it is stuck.
crds: 2025
until: 80m
steps:
- at: 5m
  apply:
  - use: object
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: prod
    short: c
    born: "@now"
    with:
      metadata.namespace: fleet
      generation: 1
      spec.topology: {class: quick, version: v1.31.4}
      status.phase: Pending
      v1beta1.conditions:
      - TopologyReconciled=False Info LifecycleHookBlocking: &hook 'hook "BeforeClusterCreate" is blocking: waiting for a quota'
      v1beta2.conditions:
      - TopologyReconciled=False LifecycleHookBlocking: *hook
      - InfrastructureReady=Unknown ObjectDoesNotExist: Waiting for cluster topology to be reconciled
      - ControlPlaneAvailable=Unknown ObjectDoesNotExist: Waiting for cluster topology to be reconciled
      - ControlPlaneInitialized=Unknown ObjectDoesNotExist: Waiting for cluster topology to be reconciled
      - RemoteConnectionProbe=False ProbeFailed: Remote connection not established yet
      - Available=False NotAvailable: "* RemoteConnectionProbe: Remote connection not established yet"
expect:
- {alert: ProvisioningStuck, labels: {kind: Cluster}, fires: [35m, 45m], mentions: BeforeClusterCreate}
