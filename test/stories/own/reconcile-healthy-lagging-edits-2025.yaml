story: >-
  A busy MachinePool's instance list changes every five minutes, and each scrape finds its controller one edit behind.
  The controller is moving, and no edit waits for 15 minutes. Nothing fires.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: prod, namespace: fleet, uid: uid-c-prod, generation: 1, creationTimestamp: "@-72h"},
     spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: prod-cp}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: prod}},
     status: {phase: Provisioned, infrastructureReady: true, controlPlaneReady: true, observedGeneration: 1, conditions: [&ready {type: Ready, status: "True", lastTransitionTime: "@-72h"}, &infrastructureReady {type: InfrastructureReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneReady, status: "True", lastTransitionTime: "@-72h"}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: "@-72h"}],
       v1beta2: {conditions: [{type: ControlPlaneInitialized, status: "True", reason: Initialized, lastTransitionTime: "@-72h"}, {type: InfrastructureReady, status: "True", reason: Ready, lastTransitionTime: "@-72h"}, {type: ControlPlaneAvailable, status: "True", reason: Available, lastTransitionTime: "@-72h"}, {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, lastTransitionTime: "@-72h"}, {type: WorkersAvailable, status: Unknown, reason: AvailableUnknown, message: "* MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}, {type: Available, status: Unknown, reason: AvailableUnknown, message: "* WorkersAvailable:\n  * MachinePool prod-general: Condition Available not yet reported", lastTransitionTime: "@-72h"}]}}}
  - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, metadata: {name: prod-general-nodes, namespace: fleet, uid: uid-awsmmp-prod-general-nodes, generation: 1, creationTimestamp: "@-72h", labels: &labels {cluster.x-k8s.io/cluster-name: prod}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, name: prod-general, uid: uid-mp-prod-general, controller: true}]},
     spec: {eksNodegroupName: fleet_prod-general-nodes, providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02"]},
     status: {ready: true, replicas: 2, conditions: [*ready, {type: EKSNodegroupReady, status: "True", lastTransitionTime: "@-72h"}, {type: IAMNodegroupRolesReady, status: "True", lastTransitionTime: "@-72h"}]}}
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: prod-general, namespace: fleet, uid: uid-mp-prod-general, generation: 1, creationTimestamp: "@-72h", labels: *labels, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod, uid: uid-c-prod}], annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}},
     spec: {clusterName: prod, replicas: 2, template: {spec: {clusterName: prod, version: v1.31.0, bootstrap: {dataSecretName: ""}, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedMachinePool, name: prod-general-nodes}}}, providerIDList: *instances},
     status: {bootstrapReady: true, infrastructureReady: true, replicas: 2, nodeRefs: [{kind: Node, name: ip-10-0-1-1}, {kind: Node, name: ip-10-0-1-2}], readyReplicas: 2, availableReplicas: 2, phase: Running, observedGeneration: 1, conditions: [*ready, {type: ReplicasReady, status: "True", lastTransitionTime: "@-72h"}, {type: BootstrapReady, status: "True", lastTransitionTime: "@-72h"}, *infrastructureReady],
       v1beta2: {conditions: [{type: Paused, status: "False", reason: NotPaused, lastTransitionTime: "@-72h"}]}}}
- at: 5m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 2}, spec: &spec {providerIDList: ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 2}, spec: *spec, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-2}, {kind: Node, name: ip-10-0-1-3}]}}}
- at: 10m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 3}, spec: &spec2 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 3}, spec: *spec2, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-3}, {kind: Node, name: ip-10-0-1-4}], observedGeneration: 2}}}
- at: 15m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 4}, spec: &spec3 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 4}, spec: *spec3, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-4}, {kind: Node, name: ip-10-0-1-5}], observedGeneration: 3}}}
- at: 20m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 5}, spec: &spec4 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 5}, spec: *spec4, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-5}, {kind: Node, name: ip-10-0-1-6}], observedGeneration: 4}}}
- at: 25m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 6}, spec: &spec5 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee06", "aws:///eu-west-1a/i-0c0ffee07"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 6}, spec: *spec5, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-6}, {kind: Node, name: ip-10-0-1-7}], observedGeneration: 5}}}
- at: 30m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 7}, spec: &spec6 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 7}, spec: *spec6, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-7}, {kind: Node, name: ip-10-0-1-8}], observedGeneration: 6}}}
- at: 35m
  patch:
  - {kind: AWSManagedMachinePool, namespace: fleet, name: prod-general-nodes, with: {metadata: {generation: 8}, spec: &spec7 {providerIDList: ["aws:///eu-west-1a/i-0c0ffee08", "aws:///eu-west-1a/i-0c0ffee09"]}}}
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {metadata: {generation: 8}, spec: *spec7, status: {nodeRefs: [{kind: Node, name: ip-10-0-1-8}, {kind: Node, name: ip-10-0-1-9}], observedGeneration: 7}}}
- at: 40m
  patch:
  - {kind: MachinePool, namespace: fleet, name: prod-general, with: {status: {observedGeneration: 8}}}
expect: []
