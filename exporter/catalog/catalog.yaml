# The built-in catalog. A config file has the same format, and its entries come
# before these; docs/configuration.md describes every key.

watch:
  groups:
  - cluster.x-k8s.io
  - "*.cluster.x-k8s.io"
  - karpenter.*
  - eks.amazonaws.com/NodeClass
  - autoscaling.x-k8s.io/CapacityBuffer

messages: true

kinds:
  # ---- Shared by every kind ----
  # Away from its healthy status a condition is failed, unless its status is
  # Unknown, its severity is Info, it is healthy when False, or its reason is listed.
  # A reason that ends in Failed outranks the second and third.
  "*/*":
    conditions:
      "*":
        ok: [Paused]
        progressing: [Wait*, Awaiting*, "*Started", "*InProgress", "*Provisioning", "*Pending", Creating, Updating,
          Upgrading, Deleting, Deleted, Draining, ScalingUp, ScalingDown, NotUpToDate, NotInitialized, InstanceNotReady,
          PreflightCheckFailed, ReconcilingDependents, DependenciesNotReady, ELBAttachFailed/Info, DataSecretGenerationFailed/Info]
        failed: [DeletionFailed]
        unknown: [InternalError, WaitingFor*ReplicasSet]
        normalEarly: [ProbeFailed, NotAvailable, NotReady, ObjectDoesNotExist, DoesNotExist, PodMissing,
          NodeConditionsFailed, NodeNotReady, NodeNotHealthy]
        exceptions:
        - {reasons: [Delet*Failed, DisassociateFailed, ELBDetachFailed, DedicatedHostReleaseFailed], signal: deletion}
        # These only say that another condition comes first.
        - {reasons: [AwaitingReconciliation, DependenciesNotReady, NotLaunched], signal: summary}
      "*Ready": {healthy: "True"}
      "*Succeeded": {healthy: "True"}
      "*Healthy": {healthy: "True"}
      "*Updating": {healthy: "False", signal: update}
      Ready: {signal: summary}
      Available: {healthy: "True"}
      Paused: {healthy: any}

  "*/*Template": {role: standalone}
  "*/*Identity": {role: standalone}

  # ---- Cluster API ----
  "*cluster.x-k8s.io/*":
    conditions:
      Deleting: {healthy: "False", signal: informs}
      RollingOut: &busy {healthy: "False", signal: informs}
      ScalingUp: *busy
      ScalingDown: *busy
      Remediating: *busy
      Resized: {healthy: "True", signal: informs}
      "*UpToDate": {healthy: any}
      MachinesReady: {signal: mirrorsMembers}
      MachinesCreated:
        healthy: "True"
        exceptions: [{state: progressing, signal: informs}]
      DataSecretAvailable: {healthy: "True", progressing: [NotAvailable], failed: [NotAvailable/Warning]}
      CertificatesAvailable: {healthy: "True"}
      InfrastructureReady: &mirror
        signal: mirrorsInfrastructure
        progressing: [NotReady]
        failed: [NotReady/Error]
        exceptions:
        - &noChildToBlame
          reasons: [ObjectDoesNotExist, ObjectDeleted, IncorrectExternalRef, InvalidConditionReported, InternalError]
          signal: cause
          readAs: failed
      Bootstrap*Ready: {<<: *mirror, signal: mirrorsBootstrap}

  infrastructure.cluster.x-k8s.io/*: {role: infrastructure}
  infrastructure.cluster.x-k8s.io/*MachinePool: {role: nodegroup}
  infrastructure.cluster.x-k8s.io/*ControlPlane: {role: controlPlane}
  bootstrap.cluster.x-k8s.io/*: {role: bootstrap}
  controlplane.cluster.x-k8s.io/*: {role: controlPlane}

  cluster.x-k8s.io/Cluster:
    role: cluster
    conditions:
      Available: {signal: summary}
      RemoteConnectionProbe: {healthy: "True"}
      ControlPlaneReady: {signal: mirrorsControlPlane}
      ControlPlaneAvailable: {healthy: "True", signal: mirrorsControlPlane, exceptions: [*noChildToBlame]}
      ControlPlaneInitialized: {healthy: "True", signal: informs}
      ControlPlaneMachinesReady: {signal: mirrorsControlPlane}
      WorkerMachinesReady: {signal: mirrorsMembers}
      WorkersAvailable: {healthy: "True", signal: mirrorsMembers}
      TopologyReconciled:
        healthy: "True"
        ok: ["*UpgradeDeferred"]
        progressing: [ClusterCreating, ClusterUpgrading, LifecycleHookBlocking, ClusterClassNotReconciled]
        exceptions: [{state: progressing, signal: informs}]
      Deleting: &deleting
        failed: [InternalError, DeletingNode]
        exceptions: [{state: failed, signal: deletion}]

  cluster.x-k8s.io/ClusterClass:
    conditions:
      VariablesReconciled: {healthy: "True"}

  cluster.x-k8s.io/MachineDeployment:
    role: machineDeployment
    conditions:
      Available: {signal: mirrorsMembers}
      MachineSetReady: {signal: mirrorsMembers}

  cluster.x-k8s.io/MachineSet: {role: machineSet}

  cluster.x-k8s.io/MachinePool:
    role: machinePool
    conditions:
      ReplicasReady: {signal: informs}
      LifecycleHookReady: {neverClears: true}

  cluster.x-k8s.io/Machine:
    role: machine
    conditions:
      Available:
        signal: summary
        exceptions: [{reasons: [WaitingForMinReadySeconds], signal: silent}]
      NodeReady: &node
        healthy: "True"
        unknown: [NodeConditionsFailed/Unknown]
        exceptions:
        # A Node that stopped reporting is Unknown.
        - {reasons: [NodeReadyUnknown, NodeHealthyUnknown, NodeConditionsFailed], readAs: failed}
        - {reasons: [ConnectionDown], signal: unreachable, readAs: failed}
      NodeHealthy: *node
      "*PodHealthy": {healthy: "True"}
      EtcdMemberHealthy: {healthy: "True"}
      NodeKubeadmLabelsAndTaintsSet: {healthy: "True"}
      "*Remediated":
        healthy: "True"
        progressing: [RemediationDeferred, MachineDeleting]
        failed: [InternalError]
        exceptions: [{state: progressing, signal: informs}]
      Updating:
        healthy: "False"
        signal: cause
        exceptions: [{state: progressing, signal: informs}]
      DrainingSucceeded: {signal: drain}
      Pre*DeleteHookSucceeded: {signal: informs}
      VolumeDetachSucceeded: {signal: informs}
      Deleting:
        failed: [InternalError, DeletingNode]
        exceptions:
        - {state: failed, signal: deletion}
        # All that is left of a failing drain once the older list is gone.
        - {message: ^Error draining Node, signal: drain, readAs: failed, unless: DrainingSucceeded}

  cluster.x-k8s.io/MachineHealthCheck:
    role: healthCheck
    conditions:
      # The unhealthy Machines have findings of their own.
      RemediationAllowed: {healthy: "True", signal: informs}
      ExternalRemediation*Available: {healthy: "True", signal: informs}

  controlplane.cluster.x-k8s.io/KubeadmControlPlane:
    events:
      # While it has as many Machines as it wants, as when an upgrade begins, MachinesCreated is set back to True before it is saved.
      FailedScaleUp: {signal: update}
    conditions:
      Available: {signal: mirrorsMembers}
      Initialized: {healthy: "True", signal: informs}
      MachinesSpecUpToDate: {healthy: "True", signal: informs}
      # While it has fewer, an error stays although the next try has worked.
      MachinesCreated: {signal: update, clearedBy: Machine}
      ControlPlaneComponentsHealthy: &componentHealth
        healthy: "True"
        signal: mirrorsMembers
        exceptions: [{message: "does not have a corresponding [Mm]achine", signal: cause}]
      EtcdClusterHealthy: *componentHealth
      Deleting: *deleting

  bootstrap.cluster.x-k8s.io/KubeadmConfig:
    conditions:
      Ready: {progressing: [NotReady], failed: [NotReady/Warning, NotReady/Error]}

  addons.cluster.x-k8s.io/ClusterResourceSet:
    role: addon
    conditions:
      ResourcesApplied: {healthy: "True", failed: [InternalError]}

  ipam.cluster.x-k8s.io/IPAddressClaim:
    role: resource
    conditions:
      Ready: {progressing: [PoolNotReady]}

  runtime.cluster.x-k8s.io/ExtensionConfig:
    conditions:
      Discovered: {healthy: "True"}

  # ---- Cluster API Provider AWS ----
  "*.cluster.x-k8s.io/AWS*":
    conditions:
      "*":
        ok: [Deleted]
        progressing: [WaitFor*]
        exceptions:
        # CAPA writes this as it shuts down, and its successor may block before it clears it.
        - &shutDown {message: context canceled, signal: informs, readAs: unknown}
      "*Configured": {healthy: "True"}
      "EKS*Creating": {healthy: "False", signal: informs}
      "EKS*Deleting": {healthy: "False", signal: informs}
      PrincipalCredentialRetrieved: {healthy: "True"}
      PrincipalUsageAllowed: {healthy: "True"}
      ELBAttached: {healthy: "True"}
      DedicatedHostRelease: {healthy: "True"}
      # Up to CAPA 2.8 these are never set back to True.
      VpcEndpointsReadyCondition: {healthy: "True", neverClears: true}
      SecondaryCidrsReady: {neverClears: true}
      S3BucketCreated: {healthy: "True", neverClears: true}
      NatGatewaysReady:
        exceptions: [{message: "^No (private|public) subnets available", signal: informs}]
      ASGReady:
        exceptions: [{reasons: [ASGNotFound], readAs: failed}]
      LaunchTemplateReady:
        signal: update
        exceptions:
        - *shutDown
        # Throttling, bad credentials, an outage and the error of a call that only reads refuse no update.
        - &noRefusal
          message: "Throttling|TooManyRequestsException|RequestLimitExceeded|ExpiredToken|RequestExpired|InvalidClientTokenId|\
            UnrecognizedClientException|AuthFailure|NoCredentialProviders|WebIdentityErr|get credentials|\
            StatusCode: 5|status code: 5|ServerException|request send failed|send request failed|can't send request|\
            operation error [A-Za-z0-9 ]+: (Describe|List|Get)"
          signal: cause
          readAs: failed
        # A call that writes can be refused for want of a read. The older SDK names no call, so there the words decide.
        - &writes {message: "operation error [A-Za-z0-9 ]+: (Create|Update)"}
        - &reads
          message: "to perform: [a-z0-9-]+:(Describe|List|Get)|(failed|unable) to (describe|list|get|find|retrieve) |error retrieving "
          signal: cause
          readAs: failed
        - {reasons: [LaunchTemplateNotFound], signal: cause, readAs: failed}
        # Only an Event tells which call failed.
        - {reasons: [LaunchTemplateReconcileFailed], message: ^$, signal: cause}
      PreLaunchTemplateUpdateCheckSuccess: {healthy: any, progressing: [PreLaunchTemplateUpdateCheckFailed]}
      # Not even a throttled start of a refresh is tried again.
      PostLaunchTemplateUpdateOperationSuccess: {healthy: "True", signal: update}
      InstanceRefreshStarted: {healthy: any, progressing: [InstanceRefreshNotReady], failed: [InstanceRefreshFailed]}

  infrastructure.cluster.x-k8s.io/AWSMachinePool:
    # These refusals change no condition.
    events:
      FailedLaunchTemplateReconcile: &refusal
        signal: update
        exceptions:
        # Up to CAPA 2.9 an edit waits like this for the refresh that is running.
        - {message: prerequisite not met, signal: updateAwaited}
        - *shutDown
        - *noRefusal
        - *writes
        - *reads
      FailedUpdate: *refusal
      FailedLifecycleHooksReconcile: *refusal
      FailedDelete: {signal: deletion}

  infrastructure.cluster.x-k8s.io/AWSManagedMachinePool:
    events:
      # In spite of its name, it marks a submission.
      SuccessfulUpdateEKSNodegroup: {signal: updateSubmitted}
      UpdatingEKSNodegroup: {signal: updateSubmitted}
      FailedLaunchTemplateReconcile: *refusal
      FailedDeleteEKSNodegroup: {signal: deletion}
      FailedDelete: {signal: deletion}
    conditions:
      # One reason covers every error, so the message decides.
      EKSNodegroupReady:
        exceptions:
        - &waitCutShort {message: "(?s)^failed to wait .*(context canceled|request cancelled)", signal: updateAwaited, readAs: progressing}
        - &waitRanOutInACall {message: "(?s)^failed to wait .*context deadline exceeded", signal: updateAwaited, readAs: progressing, began: 30m}
        - *shutDown
        - *noRefusal
        # One update runs, and CAPA's next must wait for it.
        - &inUse
          message: "(?s)^failed (to reconcile nodegroup|to update|reconciling (cluster|access config|logging|eks encryption)).*ResourceInUseException"
          signal: updateAwaited
          readAs: progressing
        - {message: "^failed to reconcile nodegroup version:", signal: versionUpdate}
        - {message: "^failed to reconcile nodegroup config:", signal: update}
        - {message: unexpected EKS nodegroup status DEGRADED, signal: degraded}
        - &waitedForAFailure {message: "^failed to wait .*(transitioned to Failure|failed waiting for successful resource state)"}
        - {message: "^failed to wait .*exceeded wait attempts", signal: updateAwaited, readAs: progressing, began: 40m}
        - {message: "^failed to wait for nodegroup to be active:", signal: updateAwaited, readAs: progressing, began: 30m}
      # Proposed upstream and carried by forks. It can stay False for good.
      EKSNodegroupUpdateSucceeded:
        clearedBy: EKSNodegroupReady
        signal: update
        exceptions:
        - *shutDown
        - *noRefusal
        - {<<: *inUse, signal: updateSubmitted}
        - {state: progressing, signal: updateSubmitted}
        - {message: ^failed to update the EKS nodegroup, signal: versionUpdate}

  controlplane.cluster.x-k8s.io/AWSManagedControlPlane:
    events:
      # Separate config updates share one message, so only a version's repeat speaks for itself.
      InitiatedUpdateEKSControlPlane:
        signal: informs
        exceptions: [{message: to version, signal: updateSubmitted}]
      FailedDeleteEKSCluster: {signal: deletion}
    conditions:
      EKSControlPlaneReady:
        # After a retry that is accepted, CAPA waits for the new cluster before it clears the error.
        clearedBy: EKSControlPlaneCreating
        exceptions:
        - *waitCutShort
        - *waitRanOutInACall
        - *shutDown
        - *noRefusal
        - *inUse
        - {message: "^failed reconciling (cluster version|cluster config|access config|logging|eks encryption config):", signal: update}
        - *waitedForAFailure
        - {message: "^failed to wait for cluster to be active:", signal: updateAwaited, readAs: progressing, began: 20m}

  "*.cluster.x-k8s.io/ROSA*":
    conditions:
      # The service's own states are the reasons.
      "*Upgrading": {healthy: "False", failed: [failed/False], signal: update}
      "*Configured": {healthy: "True"}
      ROSAControlPlaneValid:
        healthy: "True"
        signal: update
        exceptions:
        - *noRefusal
        # The version that runs can also lose its support, with no edit.
        - {message: "version .*not supported", signal: cause}
      ROSARoleConfigReady:
        progressing: [ROSARoleConfigNotReady]
        exceptions: [{state: progressing, signal: informs}]
      Rosa*PoolReady:
        exceptions:
        - *noRefusal
        - {message: "^failed to update ROSAMachinePool", signal: update}
        - {state: progressing, signal: informs}

  infrastructure.cluster.x-k8s.io/ROSANetwork: {role: resource}
  infrastructure.cluster.x-k8s.io/ROSARoleConfig: {role: resource}

  # ---- Karpenter ----
  karpenter.sh/NodeClaim:
    role: nodeClaim
    events:
      InsufficientCapacityError:
        signal: noCapacity
        # A missing node class has this reason too, and an alert of its own.
        exceptions: [{message: "resolving node ?class", signal: silent}]
      # Its other messages only say that the node is new, busy or leaving.
      DisruptionBlocked:
        exceptions:
        - {message: "Disruption is blocked (through|with) the", signal: disruptionRefused}
        - {message: "(P(db|DB) .*prevents pod evictions|multiple PDBs|Pod .*do-not-disrupt|[Nn]ot all pods would schedule)", signal: disruptionBlocked}
    conditions:
      # A booting claim was False in 0.37, and a launch error is Unknown since.
      Ready: {unknown: [UnhealthyDependents]}
      Launched: {healthy: "True", otherwise: failed, failed: [InternalError]}
      Registered: {healthy: "True", otherwise: progressing, failed: [MultipleNodesFound, UnregisteredTaintNotFound]}
      Initialized: {healthy: "True", otherwise: progressing}
      # Karpenter takes no action on it, and nor need anyone else.
      ConsistentStateFound: {healthy: "True", signal: silent}
      Rebooting:
        healthy: "False"
        signal: informs
        exceptions: [{reasons: [RebootRequested], signal: drain}]
      Drained: {healthy: "True", signal: drain}
      VolumesDetached: {healthy: "True", signal: informs}
      InstanceTerminating: {healthy: any, progressing: [InstanceTerminating]}
      Drifted: &advice {healthy: any}
      Consolidatable: *advice
      DisruptionReason: *advice
      Empty: *advice
      Expired: *advice

  karpenter.sh/NodePool:
    role: nodePool
    conditions:
      NodeClassReady: {signal: mirrorsNodeClass, progressing: [NodeClassReadinessUnknown]}
      NodeRegistrationHealthy: {healthy: "True", signal: registration, ok: [AwaitingReconciliation], failed: [InternalError]}

  karpenter.*/*NodeClass: {role: nodeClass}
  eks.amazonaws.com/NodeClass: {role: nodeClass}

  autoscaling.x-k8s.io/CapacityBuffer:
    conditions:
      ReadyForProvisioning: {healthy: "True"}
      Provisioning: {healthy: "True", signal: informs, ok: [BufferEmpty], otherwise: progressing}
      LimitedByQuotas: {healthy: "False", signal: informs}
