# The built-in catalog for Cluster API providers other than CAPA. It adds to
# catalog.yaml; docs/providers.md names the releases that it describes.

kinds:
  # ---- Azure (CAPZ) ----
  infrastructure.cluster.x-k8s.io/Azure*:
    conditions:
      # Some failures are written with severity Info.
      "*": {ok: [Deleted], failed: ["*Failed", Canceled]}
      "*Running": {healthy: "True"}
      AzureResourceAvailable: {healthy: "True"}

  infrastructure.cluster.x-k8s.io/AzureManagedControlPlane:
    conditions:
      # One reason covers every error, so the message decides. Azure's own answer
      # follows "resource is not Ready", and comes from each resync too.
      ManagedClusterRunning:
        exceptions:
        - &azureOutOfReach
          message: 'AADSTS\d|Credential(:| authentication)|(?i:throttl|too ?many ?requests)|RESPONSE 5\d\d|context deadline exceeded|dial tcp'
          signal: cause
        - &anotherOperationRuns {message: "Operation is not allowed.* in progress", signal: update, readAs: progressing}
        - {message: "err: resource is not Ready:", signal: update}
        - &runningUpdate {reasons: [Creating, Updating], signal: update}

  infrastructure.cluster.x-k8s.io/AzureManagedMachinePool:
    conditions:
      AgentPoolsReady:
        exceptions:
        - *azureOutOfReach
        - *anotherOperationRuns
        - {message: "err: resource is not Ready:", signal: versionUpdate}
        - *runningUpdate

  infrastructure.cluster.x-k8s.io/AzureMachinePool:
    conditions:
      # In spite of its name, it is the result of writing the scale set.
      BootstrapSucceeded:
        exceptions:
        - *azureOutOfReach
        - {message: "err: failed to create or update resource", signal: update}
        - *runningUpdate
      ScaleSetModelUpdated: {healthy: "True", signal: update}
      # These two wait for every Node to be ready, which the MachinePool's counts show.
      ScaleSetDesiredReplicas: {healthy: "True", signal: informs}
      ScaleSetRunning:
        exceptions: [{state: progressing, signal: informs}]

  # They have no conditions, and their ready flag is false during every update. Naming the last two has them watched.
  infrastructure.cluster.x-k8s.io/AzureASOManagedCluster: {role: standalone}
  infrastructure.cluster.x-k8s.io/AzureASOManagedControlPlane: {role: controlPlane}
  infrastructure.cluster.x-k8s.io/AzureASOManagedMachinePool: {role: nodegroup}

  # ---- Google Cloud (CAPG) ----
  infrastructure.cluster.x-k8s.io/GCPManaged*:
    conditions:
      # An error in creating is on the Ready conditions too; one in deleting is only here.
      "GKE*Creating": {healthy: "False", signal: informs, ok: ["*/False"]}
      "GKE*Deleting":
        healthy: "False"
        signal: informs
        failed: ["GKE*ReconciliationFailed/False"]
        exceptions: [{state: failed, signal: deletion}]
      "GKE*Updating": {healthy: "False", signal: update}

  # A refused update changes no condition. The Event is the same for every
  # error, so only what a read cannot return counts.
  infrastructure.cluster.x-k8s.io/GCPManagedControlPlane:
    events:
      GCPManagedControlPlaneReconcile:
        exceptions: [{message: "code = InvalidArgument", signal: update}]

  infrastructure.cluster.x-k8s.io/GCPManagedMachinePool:
    events:
      GCPManagedMachinePoolReconcile:
        exceptions: [{message: "code = InvalidArgument|node pool config update .*code = PermissionDenied", signal: versionUpdate}]

  infrastructure.cluster.x-k8s.io/GCPMachinePool:
    conditions:
      # The reason is written only with an error.
      ManagedInstanceGroupReady:
        failed: [ManagedInstanceGroupDeletionInProgress]
        exceptions: [{reasons: [ManagedInstanceGroupDeletionInProgress], signal: deletion}]

  # It waits for its node pool, where other bootstrap configs are waited for.
  bootstrap.cluster.x-k8s.io/GKEConfig: {role: standalone}

  # ---- vSphere (CAPV), with and without a supervisor ----
  "*infrastructure.cluster.x-k8s.io/VSphere*":
    role: infrastructure
    conditions:
      "*":
        progressing: [Cloning, PoweringOn, IPAddressClaimsBeingCreated]
        # TaskFailure has severity Info.
        failed: [TaskFailure, "*Failed"]
      "*Available": {healthy: "True"}
      "*Validated": {healthy: "True"}
      PlacementConstraintMet: {healthy: "True"}
      # The cluster works without modules, on a vCenter too old for them.
      ClusterModulesAvailable: {ok: [VCenterVersionIncompatible]}
      ClusterModulesReady:
        exceptions: [{message: does not support cluster modules, signal: informs}]
      # The VSphereDeploymentZone has the finding.
      FailureDomainsAvailable: {signal: informs}
      FailureDomainsReady:
        exceptions: [{message: "^(Waiting for|One or more) failure domains", signal: informs}]

  "*infrastructure.cluster.x-k8s.io/VSphereMachine":
    conditions: &vsphereVM
      # Every VM repeats what its VSphereCluster or zone says of vCenter.
      VCenterAvailable: {signal: informs}
      VMProvisioned:
        healthy: "True"
        exceptions: [{reasons: [VCenterUnreachable], signal: informs}]
      VirtualMachineProvisioned:
        healthy: "True"
        # Without a message it is the state before any attempt.
        progressing: [NotProvisioned]
        exceptions: [{reasons: [NotProvisioned], message: ".", readAs: failed}]
      IPAddressClaimed: {healthy: "True"}
      IPAddressClaimsFulfilled: {healthy: "True", normalEarly: [IssuesReported]}
      # In spite of its name, it is False when devices are missing.
      PCIDevicesDetached: {healthy: "True"}
      # A hard power-off follows.
      GuestSoftPowerOffSucceeded: {signal: informs}

  infrastructure.cluster.x-k8s.io/VSphereVM: {conditions: *vsphereVM}
  infrastructure.cluster.x-k8s.io/VSphereDeploymentZone: {role: standalone}
  infrastructure.cluster.x-k8s.io/VSphereFailureDomain: {role: standalone}

  # ---- OpenStack (CAPO) ----
  infrastructure.cluster.x-k8s.io/OpenStack*:
    conditions:
      "*":
        # One of its uses has severity Info.
        failed: [FloatingIPError]
        exceptions: [{reasons: [InstanceDeleteFailed], signal: deletion}]
      "*ReadyCondition": {healthy: "True"}

  infrastructure.cluster.x-k8s.io/OpenStackFloatingIPPool: {role: standalone}

  # ---- Metal3 ----
  infrastructure.cluster.x-k8s.io/Metal3Machine:
    conditions:
      "*":
        ok: [Metal3MachinePaused]
        failed: ["PauseAnnotation*Failed*"]
        exceptions: [{reasons: [DisassociateM3MetaDataFailed], signal: deletion}]
      "Associate*": {healthy: "True"}
      KubernetesNodeReady:
        # Older releases write this error for as long as the host boots.
        normalEarly: [SettingProviderIDOnNodeFailed]
        # Newer ones never set the condition back to True.
        clearedBy: AssociateMetal3MachineMetaData

  # Records of a Metal3Machine, with no conditions. Metal3Data* takes in the claim.
  infrastructure.cluster.x-k8s.io/Metal3Data*: {role: standalone}
  infrastructure.cluster.x-k8s.io/Metal3Remediation: {role: standalone}

  # ---- RKE2 ----
  controlplane.cluster.x-k8s.io/RKE2ControlPlane:
    conditions:
      Available: {signal: mirrorsMembers}
      Initialized: {healthy: "True", signal: informs}
      MachinesSpecUpToDate: &rollingOut {healthy: "True", signal: informs}
      ControlPlaneComponentsHealthy: &rke2Health
        healthy: "True"
        signal: mirrorsMembers
        unknown: ["*InspectionFailed"]
        exceptions: [{message: "does not have a corresponding [Mm]achine", signal: cause}]
      "EtcdClusterHealthy*": *rke2Health

  bootstrap.cluster.x-k8s.io/RKE2Config:
    conditions:
      Ready: {progressing: [NotReady]}
      CertificatesAvailable: {failed: [InternalError]}

  # ---- Talos ----
  controlplane.cluster.x-k8s.io/TalosControlPlane:
    conditions:
      MachinesBootstrapped: {healthy: "True"}
      MachinesSpecUpToDate: *rollingOut
      # It stays False until the rollout ends, even if a later Machine was made.
      MachinesCreated: {signal: update, clearedBy: Machine}
      Resized:
        failed: [ScalingDown/Error]
        exceptions: [{state: failed, signal: update}]
      # Both are False with severity Warning for as long as any Machine boots.
      ControlPlaneComponentsHealthy: &talosHealth
        healthy: "True"
        signal: mirrorsMembers
        normalEarly: [EtcdClusterUnhealthy, "ControlPlaneComponents*"]
      EtcdClusterHealthyCondition: *talosHealth

  bootstrap.cluster.x-k8s.io/TalosConfig:
    conditions:
      ClientConfigAvailable: {healthy: "True"}
