story: >-
  An autoscaler resizes a MachinePool every quarter of an hour, and its newest Node is always still starting.
  ReplicasReady is False with one timestamp for 75 minutes, but every Node becomes ready in its turn. Nothing fires.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - use: nodegroup
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      generation: 2
      spec.replicas: 3
      spec.providerIDList: *instances
      status: {replicas: 3, nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]}
      v1beta1.conditions: [Ready=False Info WaitingForReplicasReady, ReplicasReady=False Info WaitingForReplicasReady]
- at: 20m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances2
      - aws:///eu-west-1a/i-0c0ffee01
      - aws:///eu-west-1a/i-0c0ffee02
      - aws:///eu-west-1a/i-0c0ffee03
      - aws:///eu-west-1a/i-0c0ffee04
      status.replicas: 4
  - MachinePool prod-general:
      generation: 3
      spec.replicas: 4
      spec.providerIDList: *instances2
      status.replicas: 4
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.readyReplicas: 3
      status.availableReplicas: 3
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: &instances3
      - aws:///eu-west-1a/i-0c0ffee01
      - aws:///eu-west-1a/i-0c0ffee02
      - aws:///eu-west-1a/i-0c0ffee03
      - aws:///eu-west-1a/i-0c0ffee04
      - aws:///eu-west-1a/i-0c0ffee05
      status.replicas: 5
  - MachinePool prod-general:
      generation: 4
      spec.replicas: 5
      spec.providerIDList: *instances3
      status.replicas: 5
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}, {name: ip-10-0-1-4}, {name: ip-10-0-1-5}]
      status.readyReplicas: 4
      status.availableReplicas: 4
- at: 50m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList: &instances4
      - aws:///eu-west-1a/i-0c0ffee01
      - aws:///eu-west-1a/i-0c0ffee02
      - aws:///eu-west-1a/i-0c0ffee03
      - aws:///eu-west-1a/i-0c0ffee04
      - aws:///eu-west-1a/i-0c0ffee05
      - aws:///eu-west-1a/i-0c0ffee06
      status.replicas: 6
  - MachinePool prod-general:
      generation: 5
      spec.replicas: 6
      spec.providerIDList: *instances4
      status.replicas: 6
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}, {name: ip-10-0-1-4}, {name: ip-10-0-1-5}, {name: ip-10-0-1-6}]
      status.readyReplicas: 5
      status.availableReplicas: 5
- at: 65m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 6
      spec.providerIDList: &instances5
      - aws:///eu-west-1a/i-0c0ffee01
      - aws:///eu-west-1a/i-0c0ffee02
      - aws:///eu-west-1a/i-0c0ffee03
      - aws:///eu-west-1a/i-0c0ffee04
      - aws:///eu-west-1a/i-0c0ffee05
      - aws:///eu-west-1a/i-0c0ffee06
      - aws:///eu-west-1a/i-0c0ffee07
      status.replicas: 7
  - MachinePool prod-general:
      generation: 6
      spec.replicas: 7
      spec.providerIDList: *instances5
      status.replicas: 7
      status.nodeRefs:
      - name: ip-10-0-1-1
      - name: ip-10-0-1-2
      - name: ip-10-0-1-3
      - name: ip-10-0-1-4
      - name: ip-10-0-1-5
      - name: ip-10-0-1-6
      - name: ip-10-0-1-7
      status.readyReplicas: 6
      status.availableReplicas: 6
- at: 80m
  patch:
  - MachinePool prod-general: {status: {readyReplicas: 7, availableReplicas: 7}, v1beta1.conditions: [Ready=True, ReplicasReady=True]}
expect: []
