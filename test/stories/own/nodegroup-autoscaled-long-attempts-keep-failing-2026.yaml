story: >-
  Each attempt at a launch template update of an autoscaled pool fails after 105 minutes. No condition changes, and each
  Event expires before the next. One unbroken page.
crds: 2026
until: 260m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, replicas: 3, instances: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02",
      "aws:///eu-west-1a/i-0c0ffee03"], with: {status.launchTemplateVersion: "1", spec.awsLaunchTemplate.ami.id: ami-0c0ffee1,
      status.conditions: [LaunchTemplateReady=True]}}
  - {use: machine-pool, replicas: 3, instances: ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02",
      "aws:///eu-west-1a/i-0c0ffee03"], with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.awsLaunchTemplate.ami.id: ami-0c0ffee2, status.launchTemplateVersion: "2"}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 4,
      spec.providerIDList: &at35 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee04",
      "aws:///eu-west-1a/i-0c0ffee05"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at35, status.replicas: 4}
- at: 65m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 4,
      spec.providerIDList: &at65 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee05",
      "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at65, status.replicas: 4}
  delete: [Event prod-general-nodes.1]
- at: 95m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 4,
      spec.providerIDList: &at95 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee06",
      "aws:///eu-west-1a/i-0c0ffee07"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at95, status.replicas: 4}
- at: 110m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 2, born: "@5m"}
- at: 140m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, status.replicas: 4,
      spec.providerIDList: &at140 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee07",
      "aws:///eu-west-1a/i-0c0ffee08"]}
  - MachinePool prod-general: {generation: 5, spec.providerIDList: *at140, status.replicas: 4}
- at: 170m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 7, status.replicas: 4,
      spec.providerIDList: &at170 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee08",
      "aws:///eu-west-1a/i-0c0ffee09"]}
  - MachinePool prod-general: {generation: 6, spec.providerIDList: *at170, status.replicas: 4}
  delete: [Event prod-general-nodes.1]
- at: 200m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 8, status.replicas: 4,
      spec.providerIDList: &at200 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee09",
      "aws:///eu-west-1a/i-0c0ffee10"]}
  - MachinePool prod-general: {generation: 7, spec.providerIDList: *at200, status.replicas: 4}
- at: 215m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 3, born: "@5m"}
- at: 245m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 9, status.replicas: 4,
      spec.providerIDList: &at245 ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee10",
      "aws:///eu-west-1a/i-0c0ffee11"]}
  - MachinePool prod-general: {generation: 8, spec.providerIDList: *at245, status.replicas: 4}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [110m, 120m]}
tolerate:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool}}
