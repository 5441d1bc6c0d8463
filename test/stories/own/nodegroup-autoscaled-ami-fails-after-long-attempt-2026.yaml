story: >-
  An AMI update of an autoscaled pool fails after 150 minutes. CAPA panics at each end of its wait, so only the instance
  list changes. The repeat is the same update, and pages.
crds: 2026
until: 190m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, replicas: 3, instances: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02",
      "aws:///eu-west-1a/i-0c0ffee03"], with: {spec.amiVersion: 1.33.7-20260415}}
  - {use: machine-pool, replicas: 3, instances: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02",
      "aws:///eu-west-1a/i-0c0ffee03"], with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 5,
      spec.providerIDList: &at35 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03",
      "aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at35, status.replicas: 5}
- at: 65m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 5,
      spec.providerIDList: &at65 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04",
      "aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at65, status.replicas: 5}
  delete: [Event prod-general-nodes.1]
- at: 95m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 5,
      spec.providerIDList: &at95 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee05",
      "aws:///eu-west-1a/i-0c0ffee06", "aws:///eu-west-1a/i-0c0ffee07"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at95, status.replicas: 5}
- at: 125m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, status.replicas: 5,
      spec.providerIDList: &at125 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06",
      "aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at125, status.replicas: 5}
- at: 155m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 7, status.replicas: 3,
      spec.providerIDList: &at155 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee06", "aws:///eu-west-1a/i-0c0ffee07"]}
  - MachinePool prod-general: {generation: 6, spec.providerIDList: *at155, status.replicas: 3}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [155m, 165m]}
tolerate:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool}}
