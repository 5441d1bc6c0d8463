story: >-
  A launch template update of an autoscaled pool fails every 45 minutes. The instance list that CAPA writes at each end
  of its wait holds none of the earlier instances, since the autoscaler has replaced them. One unbroken page.
crds: 2026
until: 150m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - use: eks-control-plane
  - {use: nodegroup, with: {status.launchTemplateVersion: "1", spec.awsLaunchTemplate.ami.id: ami-0c0ffee1,
      status.conditions: [LaunchTemplateReady=True]}}
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.awsLaunchTemplate.ami.id: ami-0c0ffee2, status.launchTemplateVersion: "2"}
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 3, status.replicas: 2,
      spec.providerIDList: &at35 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *at35, status.replicas: 2}
- at: 50m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 2, born: "@5m"}
- at: 80m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, status.replicas: 2,
      spec.providerIDList: &at80 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]}
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *at80, status.replicas: 2}
- at: 95m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 3, born: "@5m"}
- at: 125m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 5, status.replicas: 2,
      spec.providerIDList: &at125 ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]}
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *at125, status.replicas: 2}
- at: 140m
  apply:
  - {use: update-submitted, to: launch template version 2, count: 4, born: "@5m"}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [50m, 60m]}
tolerate:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool}}
