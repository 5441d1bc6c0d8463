story: >-
  An AMI is rolled out, rolled back and rolled out again, each time with success. The first message comes twice, 50
  minutes apart, but with another between, which an exporter that restarts afterwards can still tell from the two
  Events' times. Nothing fires.
crds: 2025
until: 120m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250501}
- at: 30m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250401, id: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
      spec.amiVersion: 1.31.7-20250401
  - MachinePool prod-general: {generation: 2, spec.providerIDList: *instances, status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]}
- at: 55m
  apply:
  - {use: update-submitted, born: "@5m", to: AMI version 1.31.7-20250501, count: 2}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee05", "aws:///eu-west-1a/i-0c0ffee06"]
      spec.amiVersion: 1.31.7-20250501
  - MachinePool prod-general: {generation: 3, spec.providerIDList: *instances2, status.nodeRefs: [{name: ip-10-0-1-5}, {name: ip-10-0-1-6}]}
- {at: 62m, restart: true}
- at: 78m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList: &instances3 ["aws:///eu-west-1a/i-0c0ffee07", "aws:///eu-west-1a/i-0c0ffee08"]
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *instances3, status.nodeRefs: [{name: ip-10-0-1-7}, {name: ip-10-0-1-8}]}
- {at: 90m, delete: [Event prod-general-nodes.2]}
expect: []
