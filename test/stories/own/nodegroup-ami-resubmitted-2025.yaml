story: >-
  EKS accepts an AMI update and gives up on it twice, so CAPA submits it three times. Every condition stays True and no
  version differs. The second submission pages. The surge instances of a failed attempt do not end the alert; it ends
  when no instance from before the first submission is left.
crds: 2025
until: 100m
steps:
- at: 0m
  apply:
  - use: cluster-with-nodegroup
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.31.7-20250501}
  patch:
  - AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.31.7-20250501}
- at: 10m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      generation: 2
      spec.providerIDList: *instances
      status.replicas: 3
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
      status.readyReplicas: 3
      status.availableReplicas: 3
- at: 30m  # The first attempt has failed.
  apply:
  - {use: update-submitted, born: "@5m", to: AMI version 1.31.7-20250501, count: 2}
- at: 55m
  apply:
  - {use: update-submitted, born: "@5m", to: AMI version 1.31.7-20250501, count: 3}
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 2
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances2
      status: {replicas: 2, nodeRefs: [{name: ip-10-0-1-2}, {name: ip-10-0-1-3}], readyReplicas: 2, availableReplicas: 2}
- at: 80m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 5
      spec.providerIDList: &instances3 ["aws:///eu-west-1a/i-0c0ffee04", "aws:///eu-west-1a/i-0c0ffee05"]
  - MachinePool prod-general: {generation: 4, spec.providerIDList: *instances3, status.nodeRefs: [{name: ip-10-0-1-4}, {name: ip-10-0-1-5}]}
expect:
- {alert: NodegroupUpdateFailed, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes, cluster_name: prod, pool: prod-general},
   fires: [30m, 40m], resolves: [80m, 90m], mentions: "AMI version"}
