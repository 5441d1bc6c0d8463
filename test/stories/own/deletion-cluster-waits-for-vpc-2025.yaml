story: >-
  A Cluster is deleted. Its workers and control plane go in 12 minutes, and then the VPC cannot be deleted. One
  DeletionStuck on the AWSCluster, an hour after its own deletion began; the Cluster, which has waited longer, stays
  silent.
crds: 2025
until: 120m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: aws-cluster, with: {status.conditions: [SubnetsReady=True, ClusterSecurityGroupsReady=True, LoadBalancerReady=True]}}
  - {use: kubeadm-control-plane, with: {status.ready: null, v1beta1.conditions: [{type: MachinesCreated, remove: true}]}}
  - use: control-plane-machine
- at: 5m
  patch:
  - Cluster prod:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions: [Ready=False Info Deleting, ControlPlaneReady=False Info Deleting]
      v1beta2.conditions:
      - Available=False NotAvailable: "* Deleting: Waiting for control plane to be deleted"
      - Deleting=True WaitingForControlPlaneDeletion: Waiting for control plane to be deleted
  - KubeadmControlPlane prod-cp:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions:
      - Ready=False Info Deleting
      - Resized=False Info Deleting
      - MachinesReady=False Info Deleting @ Machine/prod-cp-2kd7w: 0 of 1 completed
      v1beta2.availableReplicas: 0
      v1beta2.conditions:
      - MachinesReady=False NotReady: "* Machine prod-cp-2kd7w:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
      - Deleting=True WaitingForMachineDeletion: Deleting 1 Machines
      - ScalingDown=True ScalingDown: Scaling down from 1 to 0 replicas
  - Machine prod-cp-2kd7w:
      generation: 2
      metadata.deletionTimestamp: "@now"
      v1beta1.conditions:
      - Ready=False Info Deleting
      - InfrastructureReady=False Info Deleting
      - NodeHealthy=False Info Deleting
      - APIServerPodHealthy=False Info Deleting
      - EtcdPodHealthy=False Info Deleting
      - EtcdMemberHealthy=False Info Deleting
      - PreTerminateDeleteHookSucceeded=True
      v1beta2.conditions:
      - InfrastructureReady=False Deleting
      - APIServerPodHealthy=False Deleting: Machine is deleting
      - EtcdPodHealthy=False Deleting: Machine is deleting
      - EtcdMemberHealthy=False Deleting: Machine is deleting
      - Ready=False NotReady: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion"
      - Available=False NotReady
      - Deleting=True WaitingForInfrastructureDeletion: Waiting for AWSMachine to be deleted
- at: 10m
  patch:
  - Cluster prod:
      v1beta2.conditions:
      - RemoteConnectionProbe=False ProbeFailed: Remote connection probe failed
  - KubeadmControlPlane prod-cp: {v1beta1.conditions: [Resized=False Info Deleting @now]}
- at: 17m
  patch:
  - Cluster prod:
      v1beta1.conditions:
      - Ready=False Warning DeletingFailed @now: &deletingFailed "failed to delete vpc: DependencyViolation: The vpc has dependencies and cannot be
            deleted.\n\tstatus code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d17"
      - InfrastructureReady=False Warning DeletingFailed: *deletingFailed
      - ControlPlaneReady=False Info Deleted @now
      v1beta2.conditions:
      - InfrastructureReady=False DeletingFailed: *deletingFailed
      - ControlPlaneAvailable=False ObjectDeleted: KubeadmControlPlane has been deleted
      - Available=False NotAvailable: "* Deleting: Waiting for infrastructure to be deleted"
      - Deleting=True WaitingForInfrastructureDeletion: Waiting for infrastructure to be deleted
  - AWSCluster prod:
      metadata: {generation: 2, deletionTimestamp: "@now"}
      status.conditions:
      - Ready=False Warning DeletingFailed: *deletingFailed
      - VpcReady=False Warning DeletingFailed: *deletingFailed
      - SubnetsReady=False Info Deleted
      - LoadBalancerReady=False Info Deleted
  delete: [KubeadmControlPlane prod-cp, Machine prod-cp-2kd7w]
- at: 18m
  every: 1m
  through: 99m
  patch:
  - AWSCluster prod:
      status.conditions:
      - VpcReady=False Warning DeletingFailed @now: "failed to delete vpc: DependencyViolation: The vpc has dependencies and cannot be deleted.\n\tstatus
            code: 400, request id: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d${minute}"
- {at: 100m, delete: [Cluster prod, AWSCluster prod]}
expect:
- {alert: DeletionStuck, labels: {kind: AWSCluster, name: prod}, fires: [77m, 87m], resolves: [100m, 110m], mentions: DependencyViolation}
