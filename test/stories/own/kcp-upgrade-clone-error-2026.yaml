story: >-
  A KubeadmControlPlane upgrade cannot clone its machine template. It has as many Machines as it wants, so it sets
  MachinesCreated back to True before it saves it. The error is only in an Event, which its retries repeat ever more slowly.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - use: kubeadm-control-plane
  - {use: control-plane-machine, with: {v1beta1.conditions: [BootstrapReady=True Ready]}}
- at: 5m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RollingOut=True RollingOut: "* KubeadmControlPlane prod-cp: Rolling out 1 not up-to-date replicas"
  - KubeadmControlPlane prod-cp:
      metadata.generation: 2
      spec.version: v1.34.2
      status.upToDateReplicas: 0
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress: Rolling 1 replicas with outdated spec (0 replicas up to date)
      v1beta2.conditions:
      - RollingOut=True RollingOut: Rolling out 1 not up-to-date replicas
  - Machine prod-cp-2kd7w:
      v1beta2.conditions:
      - UpToDate=False NotUpToDate: "* Version v1.33.4, v1.34.2 required"
- {at: 5m, apply: [&failed {use: machine-not-created, born: "@5m", error: 'admission webhook denied the request'}]}
- {at: 6m20s, apply: [{<<: *failed, count: 14}]}
- {at: 7m40s, apply: [{<<: *failed, count: 15}]}
- {at: 10m30s, apply: [{<<: *failed, count: 16}]}
- {at: 16m, apply: [{<<: *failed, count: 17}]}
- {at: 26m, apply: [{<<: *failed, count: 18}]}
- {at: 36m, apply: [{<<: *failed, count: 19}]}
- at: 40m
  apply:
  - use: control-plane-machine-without-node
    version: v1.34.2
    with:
      v1beta1.conditions: [BootstrapReady=True Ready]
      v1beta2.conditions:
      - APIServerPodHealthy=Unknown InspectionFailed: &inspectionFailed Waiting for a Node with spec.providerID aws:///eu-west-1a/i-0c0ffee02 to exist
      - EtcdPodHealthy=Unknown InspectionFailed: *inspectionFailed
      - EtcdMemberHealthy=Unknown InspectionFailed: *inspectionFailed
  patch:
  - KubeadmControlPlane prod-cp:
      status: {replicas: 2, upToDateReplicas: 1, observedGeneration: 2}
      v1beta1.conditions:
      - Ready=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
      - Resized=False Warning ScalingDown: Scaling down control plane to 1 replicas (actual 2)
      - MachinesSpecUpToDate=False Warning RollingUpdateInProgress @now: Rolling 1 replicas with outdated spec (1 replicas up to date)
      v1beta2.conditions:
      - MachinesReady=Unknown ReadyUnknown: "* Machine prod-cp-r6c3v:\n  * NodeHealthy: Waiting for a Node with spec.providerID aws:///eu-west-1a/i-0c0ffee02
            to exist"
      - ScalingDown=True ScalingDown: Scaling down from 2 to 1 replicas
- at: 44m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.readyReplicas: 2
      v1beta1.conditions:
      - MachinesReady=False Info Draining @ Machine/prod-cp-2kd7w: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"
  - use: drain-starts
    name: prod-cp-2kd7w
    with:
      v1beta1.conditions: [APIServerPodHealthy=False Info Deleting, EtcdPodHealthy=False Info Deleting, EtcdMemberHealthy=False Info Deleting]
      v1beta2.conditions:
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
  - use: machine-gets-node
    name: prod-cp-r6c3v
    with:
      v1beta1.conditions: [APIServerPodHealthy=True, EtcdPodHealthy=True, EtcdMemberHealthy=True]
      v1beta2.conditions: [APIServerPodHealthy=True Running, EtcdPodHealthy=True Running, EtcdMemberHealthy=True Healthy]
- at: 46m
  patch:
  - KubeadmControlPlane prod-cp:
      v1beta1.conditions:
      - MachinesReady=False Info Deleting @ Machine/prod-cp-2kd7w @now: 1 of 2 completed
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
  - {use: drain-ends, name: prod-cp-2kd7w}
- at: 48m
  patch:
  - Cluster prod: {v1beta2.conditions: [RollingOut=False NotRollingOut]}
  - KubeadmControlPlane prod-cp:
      status.replicas: 1
      v1beta1.readyReplicas: 1
      v1beta1.conditions: [Ready=True, Resized=True, MachinesReady=True, MachinesSpecUpToDate=True]
      v1beta2.conditions: [RollingOut=False NotRollingOut, MachinesReady=True Ready, ScalingDown=False NotScalingDown]
  delete: [Machine prod-cp-2kd7w]
expect:
- {alert: ControlPlaneUpdateFailed, labels: {kind: KubeadmControlPlane, name: prod-cp},
   fires: [10m, 20m], resolves: [40m, 50m], mentions: "denied the request"}
