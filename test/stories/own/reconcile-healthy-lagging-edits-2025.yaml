story: >-
  A busy MachinePool's instance list changes every five minutes, and each scrape finds its controller one edit behind.
  The controller is moving, and no edit waits for 15 minutes. Nothing fires.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: nodegroup
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
  - MachinePool prod-general: {metadata.generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-2}, {name: ip-10-0-1-3}]}
- at: 10m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - MachinePool prod-general:
      metadata.generation: 3
      spec.providerIDList: *instances2
      status: {nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}], observedGeneration: 2}
- at: 15m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: &instances3 ["aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]
  - MachinePool prod-general:
      metadata.generation: 4
      spec.providerIDList: *instances3
      status: {nodeRefs: [{name: ip-10-0-1-4}, {name: ip-10-0-1-5}], observedGeneration: 3}
- at: 20m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList: &instances4 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]
  - MachinePool prod-general:
      metadata.generation: 5
      spec.providerIDList: *instances4
      status: {nodeRefs: [{name: ip-10-0-1-5}, {name: ip-10-0-1-6}], observedGeneration: 4}
- at: 25m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 6
      spec.providerIDList: &instances5 ["aws:///eu-west-1a/i-0c0ffee06", "aws:///eu-west-1a/i-0c0ffee07"]
  - MachinePool prod-general:
      metadata.generation: 6
      spec.providerIDList: *instances5
      status: {nodeRefs: [{name: ip-10-0-1-6}, {name: ip-10-0-1-7}], observedGeneration: 5}
- at: 30m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 7
      spec.providerIDList: &instances6 ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]
  - MachinePool prod-general:
      metadata.generation: 7
      spec.providerIDList: *instances6
      status: {nodeRefs: [{name: ip-10-0-1-7}, {name: ip-10-0-1-8}], observedGeneration: 6}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 8
      spec.providerIDList: &instances7 ["aws:///eu-west-1a/i-0c0ffee08", "aws:///eu-west-1a/i-0c0ffee09"]
  - MachinePool prod-general:
      metadata.generation: 8
      spec.providerIDList: *instances7
      status: {nodeRefs: [{name: ip-10-0-1-8}, {name: ip-10-0-1-9}], observedGeneration: 7}
- at: 40m
  patch:
  - {use: pool-asks-for, version: v1.31.0, generation: 8}
expect: []
