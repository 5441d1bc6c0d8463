story: >-
  The demo's fleet: three EKS clusters under Cluster API, and Karpenter. Most of it is healthy. In checkout, EKS has
  refused a nodegroup update for 12 minutes. In search, a disruption budget has blocked a drain for 47 minutes, which
  holds up a MachineDeployment's rollout. A typo in a subnet selector has broken a node class and its two NodePools.
  In staging, EKS has failed an AMI update with PodEvictionFailure, which only its own API shows. Another budget has
  blocked the drain of a NodeClaim for 41 minutes. A control plane upgrade in staging is merely under way, and becomes
  due only if the demo is left running.
# The format is that of test/stories. The demo writes every step at once, so all are at minute 0.
crds: 2026
until: 15m
steps:
  # Three healthy clusters.
  - at: 0m
    apply:
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {<<: &inShop {namespace: shop, generation: 1, creationTimestamp: "@-720h"}, name: checkout, uid: checkout}
        spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: checkout-cp}}
        status: &cluster
          phase: Provisioned
          observedGeneration: 1
          initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}
          conditions:
            - {<<: &isTrue {status: "True", lastTransitionTime: "@-96h"}, type: Available, reason: Available}
            - {<<: *isTrue, type: ControlPlaneInitialized, reason: Initialized}
            - {<<: *isTrue, type: ControlPlaneAvailable, reason: Available}
            - {<<: *isTrue, type: RemoteConnectionProbe, reason: ProbeSucceeded}
            - {<<: &isFalse {status: "False", lastTransitionTime: "@-96h"}, type: Paused, reason: NotPaused}
      - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlane
        metadata: {<<: *inShop, name: checkout-cp, uid: checkout-cp, labels: &inCheckout {cluster.x-k8s.io/cluster-name: checkout},
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: checkout, uid: checkout, controller: true}]}
        spec: {eksClusterName: shop_checkout-cp, region: eu-west-1, version: v1.34}
        status: &controlPlane
          ready: true
          initialized: true
          version: "1.34"
          conditions:
            - {<<: *isTrue, type: Ready}
            - {<<: *isTrue, type: EKSControlPlaneReady}
            - {<<: *isTrue, type: VpcReady}
            - {<<: *isFalse, type: EKSControlPlaneUpdating, reason: updated, severity: Info}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {<<: *inShop, name: search, uid: search}
        spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: search-cp}}
        status: *cluster
      - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlane
        metadata: {<<: *inShop, name: search-cp, uid: search-cp, labels: &inSearch {cluster.x-k8s.io/cluster-name: search},
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: search, uid: search, controller: true}]}
        spec: {eksClusterName: shop_search-cp, region: eu-west-1, version: v1.34}
        status: *controlPlane
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Cluster
        metadata: {<<: *inShop, name: staging, uid: staging}
        spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AWSManagedControlPlane, name: staging-cp}}
        status: *cluster
      - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: AWSManagedControlPlane
        metadata: {<<: *inShop, name: staging-cp, uid: staging-cp, labels: &inStaging {cluster.x-k8s.io/cluster-name: staging},
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: staging, uid: staging, controller: true}]}
        spec: {eksClusterName: shop_staging-cp, region: eu-west-1, version: v1.34}
        status: *controlPlane

  # Their nodegroups.
  - at: 0m
    apply:
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachinePool
        metadata: {<<: *inShop, name: checkout-general, uid: checkout-general, labels: *inCheckout,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: checkout, uid: checkout}]}
        spec:
          clusterName: checkout
          replicas: 3
          template: {spec: {version: v1.34.0, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: checkout-general}}}
        status: &machinePool
          phase: Running
          observedGeneration: 1
          replicas: 3
          initialization: {infrastructureProvisioned: true, bootstrapDataSecretCreated: true}
          versions: [{version: v1.34.2-eks-4f2d9aa, replicas: 3}]
          deprecated: {v1beta1: {readyReplicas: 3, availableReplicas: 3, conditions: [{<<: *isTrue, type: Ready}, {<<: *isTrue, type: InfrastructureReady}]}}
          conditions:
            - {<<: *isFalse, type: Paused, reason: NotPaused}
      - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSManagedMachinePool
        metadata: {<<: *inShop, name: checkout-general, uid: aws-checkout-general, labels: *inCheckout,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: checkout-general, uid: checkout-general, controller: true}]}
        spec: {eksNodegroupName: shop_checkout-general}
        status: &nodegroup
          ready: true
          replicas: 3
          conditions:
            - {<<: *isTrue, type: Ready}
            - {<<: *isTrue, type: EKSNodegroupReady}
            - {<<: *isTrue, type: IAMNodegroupRolesReady}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachinePool
        metadata: {<<: *inShop, name: checkout-payments, uid: checkout-payments, labels: *inCheckout,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: checkout, uid: checkout}]}
        spec:
          clusterName: checkout
          replicas: 3
          template: {spec: {version: v1.34.0, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: checkout-payments}}}
        status: *machinePool
      - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSManagedMachinePool
        metadata: {<<: *inShop, name: checkout-payments, uid: aws-checkout-payments, labels: *inCheckout,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: checkout-payments, uid: checkout-payments, controller: true}]}
        spec: {eksNodegroupName: shop_checkout-payments}
        status: *nodegroup
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachinePool
        metadata: {<<: *inShop, name: staging-general, uid: staging-general, labels: *inStaging,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: staging, uid: staging}]}
        spec:
          clusterName: staging
          replicas: 3
          template: {spec: {version: v1.34.0, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: staging-general}}}
        status: *machinePool
      - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSManagedMachinePool
        metadata: {<<: *inShop, name: staging-general, uid: aws-staging-general, labels: *inStaging,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: staging-general, uid: staging-general, controller: true}]}
        spec: {eksNodegroupName: shop_staging-general}
        status: *nodegroup

  # A MachineDeployment in the middle of its rollout: two old Machines and two new ones.
  - at: 0m
    apply:
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachineDeployment
        metadata: {<<: *inShop, name: search-data, uid: search-data, labels: *inSearch,
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: search, uid: search}]}
        spec: {clusterName: search, replicas: 3, template: {spec: {version: v1.34.2}}}
        status:
          {phase: Running, observedGeneration: 1, replicas: 4, upToDateReplicas: 2, readyReplicas: 3, availableReplicas: 3, conditions: [
            {<<: *isTrue, type: Available, reason: Available},
            {type: RollingOut, status: "True", reason: RollingOut, lastTransitionTime: "@-65m",
              message: "Rolling out 2 not up-to-date replicas\n* Version v1.33.7, v1.34.2 required"},
            &heldUp {type: MachinesReady, status: "False", reason: NotReady, lastTransitionTime: "@-47m",
              message: "* Machine search-data-5dn8q-w9fjt:\n  * Deleting: Machine deletion in progress, stage: DrainingNode"}]}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachineSet
        metadata: {<<: *inShop, name: search-data-5dn8q, uid: old-set, labels: &inSearchData {<<: *inSearch, cluster.x-k8s.io/deployment-name: search-data},
          ownerReferences: &ofSearchData [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: search-data, uid: search-data, controller: true}]}
        spec: {clusterName: search, replicas: 1, template: {spec: {version: v1.33.7}}}
        status: {observedGeneration: 1, replicas: 2, upToDateReplicas: 0, readyReplicas: 1, availableReplicas: 1, conditions: [*heldUp,
          {type: ScalingDown, status: "True", reason: ScalingDown, message: Scaling down from 2 to 1 replicas, lastTransitionTime: "@-47m"}]}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: MachineSet
        metadata: {<<: *inShop, name: search-data-b7k2x, uid: new-set, labels: *inSearchData, creationTimestamp: "@-65m",
          ownerReferences: *ofSearchData}
        spec: {clusterName: search, replicas: 2, template: {spec: {version: v1.34.2}}}
        status: {observedGeneration: 1, replicas: 2, upToDateReplicas: 2, readyReplicas: 2, availableReplicas: 2,
          conditions: [{type: MachinesReady, status: "True", reason: Ready, lastTransitionTime: "@-48m"}]}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Machine
        metadata: {<<: *inShop, name: search-data-5dn8q-w9fjt, uid: 5dn8q-w9fjt, labels: *inSearchData,
          ownerReferences: &ofOldSet [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: search-data-5dn8q, uid: old-set, controller: true}]}
        spec: {clusterName: search, version: v1.33.7}
        status:
          <<: &running {phase: Running, observedGeneration: 1}
          nodeRef: {name: ip-10-0-31-224.eu-west-1.compute.internal}
          conditions: &oldMachine
            - {<<: *isTrue, type: Ready, reason: Ready}
            - {<<: *isTrue, type: NodeHealthy, reason: NodeHealthy}
            - {type: UpToDate, status: "False", reason: NotUpToDate, message: "* Version v1.33.7, v1.34.2 required", lastTransitionTime: "@-65m"}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Machine
        metadata: {<<: *inShop, name: search-data-5dn8q-c4m7z, uid: 5dn8q-c4m7z, labels: *inSearchData,
          ownerReferences: *ofOldSet}
        spec: {clusterName: search, version: v1.33.7}
        status:
          <<: *running
          nodeRef: {name: ip-10-0-39-23.eu-west-1.compute.internal}
          conditions: *oldMachine
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Machine
        metadata: {<<: *inShop, name: search-data-b7k2x-h5n8r, uid: b7k2x-h5n8r, labels: *inSearchData, creationTimestamp: "@-65m",
          ownerReferences: &ofNewSet [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: search-data-b7k2x, uid: new-set, controller: true}]}
        spec: {clusterName: search, version: v1.34.2}
        status:
          <<: *running
          nodeRef: {name: ip-10-0-69-115.eu-west-1.compute.internal}
          conditions: &newMachine
            - &justUp {type: Ready, status: "True", reason: Ready, lastTransitionTime: "@-48m"}
            - {<<: *justUp, type: NodeHealthy, reason: NodeHealthy}
            - {<<: *justUp, type: UpToDate, reason: UpToDate}
      - apiVersion: cluster.x-k8s.io/v1beta2
        kind: Machine
        metadata: {<<: *inShop, name: search-data-b7k2x-t2j5f, uid: b7k2x-t2j5f, labels: *inSearchData, creationTimestamp: "@-52m",
          ownerReferences: *ofNewSet}
        spec: {clusterName: search, version: v1.34.2}
        status:
          <<: *running
          nodeRef: {name: ip-10-0-12-87.eu-west-1.compute.internal}
          conditions: *newMachine

  # Karpenter.
  - at: 0m
    apply:
      - apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        metadata: {<<: &global {generation: 1, creationTimestamp: "@-720h"}, name: default, uid: class-default}
        spec: &class {role: harbor-node, subnetSelectorTerms: [{tags: {karpenter.sh/discovery: harbor}}]}
        status: &classReady
          conditions:
            - {<<: *isTrue, type: Ready, reason: Ready}
            - {<<: *isTrue, type: AMIsReady, reason: AMIsReady}
            - {<<: *isTrue, type: SubnetsReady, reason: SubnetsReady}
            - {<<: *isTrue, type: SecurityGroupsReady, reason: SecurityGroupsReady}
            - {<<: *isTrue, type: ValidationSucceeded, reason: ValidationSucceeded}
      - apiVersion: karpenter.k8s.aws/v1
        kind: EC2NodeClass
        metadata: {<<: *global, name: gpu, uid: class-gpu}
        spec: *class
        status: *classReady
      - apiVersion: karpenter.sh/v1
        kind: NodePool
        metadata: {<<: *global, name: general, uid: pool-general}
        spec: {template: {spec: &defaultClass {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}}}}
        status: &poolReady
          conditions:
            - {<<: *isTrue, type: Ready, reason: Ready}
            - {<<: *isTrue, type: NodeClassReady, reason: NodeClassReady}
            - {<<: *isTrue, type: NodeRegistrationHealthy, reason: NodeRegistrationHealthy}
      - apiVersion: karpenter.sh/v1
        kind: NodePool
        metadata: {<<: *global, name: inference, uid: pool-inference}
        spec: {template: {spec: &gpuClass {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: gpu}}}}
        status: *poolReady
      - apiVersion: karpenter.sh/v1
        kind: NodePool
        metadata: {<<: *global, name: training, uid: pool-training}
        spec: {template: {spec: *gpuClass}}
        status: *poolReady
      - apiVersion: karpenter.sh/v1
        kind: NodeClaim
        metadata: {<<: *global, name: general-7xk2n, uid: general-7xk2n, labels: {karpenter.sh/nodepool: general}, creationTimestamp: "@-97h"}
        spec: *defaultClass
        status:
          nodeName: ip-10-40-160-213.eu-west-1.compute.internal
          conditions: &claimReady
            - {<<: *isTrue, type: Ready, reason: Ready}
            - {<<: *isTrue, type: Launched, reason: Launched}
            - {<<: *isTrue, type: Registered, reason: Registered}
            - {<<: *isTrue, type: Initialized, reason: Initialized}
      - apiVersion: karpenter.sh/v1
        kind: NodeClaim
        metadata: {<<: *global, name: general-p6v9w, uid: general-p6v9w, labels: {karpenter.sh/nodepool: general}, creationTimestamp: "@-97h"}
        spec: *defaultClass
        status:
          nodeName: ip-10-40-7-6.eu-west-1.compute.internal
          conditions: *claimReady
      - apiVersion: karpenter.sh/v1
        kind: NodeClaim
        metadata: {<<: *global, name: inference-m4d8s, uid: inference-m4d8s, labels: {karpenter.sh/nodepool: inference}, creationTimestamp: "@-97h"}
        spec: *gpuClass
        status:
          nodeName: ip-10-40-97-14.eu-west-1.compute.internal
          conditions: *claimReady

  # EKS refuses an update. Ready keeps the onset, and each retry stamps the detail anew.
  - at: 0m
    patch:
      - kind: AWSManagedMachinePool
        namespace: shop
        name: checkout-payments
        with:
          status:
            conditions:
              - &refused {type: Ready, status: "False", severity: Error, reason: EKSNodegroupReconciliationFailed, message: 2 of 3 completed, lastTransitionTime: "@-12m"}
              - <<: *refused
                type: EKSNodegroupReady
                lastTransitionTime: "@now"
                message: >-
                  failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion,
                  https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d12, InvalidParameterException:
                  Launch template details can't be null for Custom ami type node group
      - kind: MachinePool
        namespace: shop
        name: checkout-payments
        with:
          status:
            versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 3}]
            deprecated: {v1beta1: {conditions: [*refused, {<<: *refused, type: InfrastructureReady}]}}

  # A disruption budget blocks a drain.
  - at: 0m
    patch:
      - kind: Machine
        namespace: shop
        name: search-data-5dn8q-w9fjt
        with:
          metadata: {deletionTimestamp: "@-47m", finalizers: [machine.cluster.x-k8s.io]}
          status:
            phase: Deleting
            deletion: {nodeDrainStartTime: "@-47m"}
            conditions:
              - {type: Ready, status: "False", reason: NotReady, message: "* Deleting: Machine deletion in progress, stage: DrainingNode", lastTransitionTime: "@-47m"}
              - type: Deleting
                status: "True"
                reason: DrainingNode
                lastTransitionTime: "@-47m"
                message: "Drain not completed yet:\n* Pod search/shard-2: cannot evict pod as it would violate the pod's disruption budget.
                  The disruption budget shards needs 3 healthy pods and has 3 currently"

  # A node class breaks, and its pools mirror it.
  - at: 0m
    patch:
      - kind: EC2NodeClass
        name: gpu
        with:
          spec: {subnetSelectorTerms: [{tags: {karpenter.sh/discovery: harbour}}]}
          status:
            conditions:
              - &broken {type: Ready, status: "False", reason: UnhealthyDependents, message: "ValidationSucceeded=False, SubnetsReady=False", lastTransitionTime: "@-18m"}
              - {<<: *broken, type: SubnetsReady, reason: SubnetsNotFound, message: SubnetSelector did not match any Subnets}
              - {<<: *broken, type: ValidationSucceeded, reason: DependenciesNotReady, message: "Awaiting AMI, Instance Profile, Security Group, and Subnet resolution"}
      - kind: NodePool
        name: inference
        with: &mirrored {status: {conditions: [{<<: *broken, type: NodeClassReady}, {<<: *broken, message: NodeClassReady=False}]}}
      - {kind: NodePool, name: training, with: *mirrored}

  # Under way, and not yet due.
  - at: 0m
    patch:
      - kind: AWSManagedControlPlane
        namespace: shop
        name: staging-cp
        with:
          spec: {version: v1.35}
          status: {conditions: [{type: EKSControlPlaneUpdating, status: "True", lastTransitionTime: "@-6m"}]}

  # A budget keeps a Pod on a node that Karpenter is draining. No condition and no Event names either.
  - at: 0m
    apply:
      - {use: pod, namespace: shop, name: ledger-0, app: ledger, with: {spec.nodeName: ip-10-40-7-6.eu-west-1.compute.internal}}
      - {use: pod-budget, namespace: shop, name: ledger-quorum, app: ledger}
    patch:
      - kind: NodeClaim
        name: general-p6v9w
        with:
          metadata: {deletionTimestamp: "@-41m", finalizers: [karpenter.sh/termination]}
          status: {conditions: [{type: Drained, status: Unknown, reason: Draining, message: Draining, lastTransitionTime: "@-41m"}]}

  # A nodegroup asks for a new AMI. Every condition stays True.
  - at: 0m
    patch:
      - {kind: AWSManagedMachinePool, namespace: shop, name: staging-general, with: {spec: {amiVersion: 1.34.2-20261015}}}

expect:
  - &refusal {alert: NodegroupUpdateFailed, labels: {name: checkout-payments}, fires: [0m, 1m], mentions: Custom ami type}
  - &machine {alert: NodeDrainStuck, labels: {name: search-data-5dn8q-w9fjt}, fires: [0m, 1m], mentions: disruption budget shards}
  - &class {alert: NodeClassNotReady, labels: {name: gpu}, fires: [0m, 1m], mentions: did not match any Subnets}
  - &claim {alert: NodeDrainStuck, labels: {name: general-p6v9w}, fires: [0m, 1m], mentions: Pod shop/ledger-0 is kept by the PodDisruptionBudget shop/ledger-quorum}

# What the demo's mock of AWS answers.
aws:
  clusters:
    - {name: shop_checkout-cp}
    - {name: shop_search-cp}
    - {name: shop_staging-cp, updates: [{type: VersionUpdate, sets: {version: "1.35"}, from: -6m}]}
  nodegroups:
    - {cluster: shop_checkout-cp, name: shop_checkout-general, version: "1.34"}
    - {cluster: shop_checkout-cp, name: shop_checkout-payments, version: "1.33"}
    - cluster: shop_staging-cp
      name: shop_staging-general
      version: "1.34"
      releaseVersion: 1.34.2-20260901
      updates:
        - type: VersionUpdate
          sets: {releaseVersion: 1.34.2-20261015}
          from: -35m
          to: -9m
          error:
            code: PodEvictionFailure
            message: Reached max retries while trying to evict pods from nodes in node group shop_staging-general
            resources: [ip-10-60-12-7.eu-west-1.compute.internal]
  expect:
    - *refusal
    - *machine
    - *class
    - *claim
    - {alert: NodegroupUpdateFailed, labels: {name: staging-general}, fires: [0m, 1m], mentions: PodEvictionFailure}
