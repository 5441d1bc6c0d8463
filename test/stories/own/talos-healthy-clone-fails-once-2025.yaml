story: >-
  A Talos upgrade fails to clone its template once, and makes the Machine at the next try. MachinesCreated stays False
  until the rollout ends, also while that Machine takes twelve minutes to boot. Nothing fires.
crds: 2025
until: 40m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - use: kubeadm-control-plane
    with: {apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane, status.v1beta2: null}
  - use: control-plane-machine
    with: &owned
      metadata.ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: TalosControlPlane, name: prod-cp, controller: true}]
- at: 5m
  patch:
  - TalosControlPlane prod-cp:
      status.conditions:
      - Ready=False Error InfrastructureTemplateCloningFailed: &error "failed calling webhook: context deadline exceeded"
      - MachinesCreated=False Error InfrastructureTemplateCloningFailed: *error
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec
- at: 6m
  apply: [{use: control-plane-machine-without-node, with: *owned}]
  patch:
  - TalosControlPlane prod-cp: {status.replicas: 2, status.conditions: [MachinesReady=False Info WaitingForNodeRef]}
- at: 18m
  patch:
  - {use: machine-gets-node, name: prod-cp-r6c3v}
  - TalosControlPlane prod-cp: {status.readyReplicas: 2, status.conditions: [MachinesReady=True]}
- at: 19m
  patch:
  - {use: drain-starts, name: prod-cp-2kd7w}
  - TalosControlPlane prod-cp: {status.conditions: [MachinesReady=False Info Draining]}
- at: 27m
  delete: [Machine prod-cp-2kd7w]
  patch:
  - TalosControlPlane prod-cp:
      status: {replicas: 1, readyReplicas: 1}
      status.conditions: [Ready=True, MachinesCreated=True, MachinesReady=True, MachinesSpecUpToDate=True]
expect: []
