story: >-
  An AMI update goes through while the exporter is cut off for over two hours. It is rolled back, whose Event expires
  unseen, and rolled out again just before the link returns. That raises the first Event's count, and is no failure.
crds: 2026
until: 190m
steps:
- {at: 0m, apply: [use: cluster-of-pools, use: eks-control-plane, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}, use: machine-pool]}
- at: 5m
  apply: [{use: update-submitted, to: AMI version 1.33.7-20260515}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-20260515}]
- {at: 12m, connected: false}
- at: 30m
  apply: [{use: update-submitted, id: 2, to: AMI version 1.33.7-20260415}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, spec.amiVersion: 1.33.7-20260415, spec.providerIDList: ["aws:///a/i-3", "aws:///a/i-4"]}]
- {at: 90m, delete: [Event prod-general-nodes.2]}
- at: 110m
  apply: [{use: update-submitted, to: AMI version 1.33.7-20260515, count: 2, born: "@5m"}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, spec.amiVersion: 1.33.7-20260515, spec.providerIDList: ["aws:///a/i-5", "aws:///a/i-6"]}]
- {at: 113m, connected: true}
- {at: 130m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 7, spec.providerIDList: ["aws:///a/i-7", "aws:///a/i-8"]}]}
expect: []
tolerate: [{alert: ConditionExporterWatchFailing}]
