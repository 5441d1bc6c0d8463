story: >-
  An AMI goes out and back twice, and then out for good, each time with success. The two Events count up in turn, to 3
  and to 2. No update failed, also to an exporter that restarts after the last submission.
crds: 2025
until: 150m
steps:
- {at: 0m, apply: [use: cluster-of-pools, use: eks-control-plane, {use: nodegroup, with: {spec.amiVersion: 1.31.7-20250415}}, use: machine-pool]}
- at: 5m
  apply: [{use: update-submitted, to: AMI version 1.31.7-20250515}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250515}]
- at: 20m
  apply: [{use: update-submitted, id: 2, to: AMI version 1.31.7-20250415}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 4, spec.amiVersion: 1.31.7-20250415, spec.providerIDList: ["aws:///a/i-3", "aws:///a/i-4"]}]
- at: 35m
  apply: [{use: update-submitted, to: AMI version 1.31.7-20250515, count: 2, born: "@5m"}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 6, spec.amiVersion: 1.31.7-20250515, spec.providerIDList: ["aws:///a/i-5", "aws:///a/i-6"]}]
- at: 50m
  apply: [{use: update-submitted, id: 2, to: AMI version 1.31.7-20250415, count: 2, born: "@20m"}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 8, spec.amiVersion: 1.31.7-20250415, spec.providerIDList: ["aws:///a/i-7", "aws:///a/i-8"]}]
- at: 100m
  apply: [{use: update-submitted, to: AMI version 1.31.7-20250515, count: 3, born: "@5m"}]
  patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 10, spec.amiVersion: 1.31.7-20250515, spec.providerIDList: ["aws:///a/i-9", "aws:///a/i-10"]}]
- {at: 103m, restart: true}
- {at: 110m, delete: [Event prod-general-nodes.2]}
- {at: 115m, patch: [AWSManagedMachinePool prod-general-nodes: {metadata.generation: 11, spec.providerIDList: ["aws:///a/i-11", "aws:///a/i-12"]}]}
expect: []
