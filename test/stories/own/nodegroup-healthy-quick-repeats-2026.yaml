story: >-
  CAPA submits one launch template update three times in two minutes, while EKS still says ACTIVE, and goes on to the
  version and then the AMI, one change at a time. The three steps take 75 minutes together. Quick repeats and different
  messages are no failure, and no step is slow.
crds: 2026
until: 100m
steps:
- at: 0m
  apply:
  - {use: cluster-with-nodegroup, controlPlaneMinor: "1.34"}
- at: 5m
  apply:
  - {use: update-submitted, to: launch template version 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: "3", status.conditions: [LaunchTemplateReady=True]}
- at: 6m
  apply:
  - {use: update-submitted, born: "@5m", to: launch template version 3, count: 2}
- at: 7m
  apply:
  - {use: update-submitted, born: "@5m", to: launch template version 3, count: 3}
- {at: 20m, restart: true}
- at: 30m
  apply:
  - {use: update-submitted, to: version 1.34, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
  - {use: pool-asks-for, version: v1.34.0, with: {spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}}
- at: 55m
  apply:
  - {use: update-submitted, to: AMI version 1.34.7-20260501, id: 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances2
      status.nodeRefs: [{name: ip-10-0-1-5}, {name: ip-10-0-1-6}]
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
- at: 80m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: &instances3 ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *instances3, status.nodeRefs: [{name: ip-10-0-1-7}, {name: ip-10-0-1-8}]}
expect: []
