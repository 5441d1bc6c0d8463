story: >-
  An autoscaled pool never shows that CAPA's wait ran out. Its version update takes 90 minutes, and only the old minor
  in the MachinePool's status.versions says that it still runs. The alert is on the AWS pool, an hour after the Event.
crds: 2026
until: 115m
steps:
- at: 0m
  apply:
  - use: cluster-of-pools
  - {use: eks-control-plane, minor: "1.34"}
  - use: nodegroup
  - {use: machine-pool, with: {metadata.annotations: {cluster.x-k8s.io/replicas-managed-by: external-autoscaler}}}
- at: 5m
  apply:
  - {use: update-submitted, to: version 1.34}
  patch:
  - {use: pool-asks-for, version: v1.34.0}
- at: 10m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.providerIDList: &instances ["aws:///eu-west-1a/i-0c0ffee01", "aws:///eu-west-1a/i-0c0ffee02", "aws:///eu-west-1a/i-0c0ffee03"]
      status.replicas: 3
  - MachinePool prod-general:
      generation: 3
      spec.providerIDList: *instances
      status.replicas: 3
      status.nodeRefs: [{name: ip-10-0-1-1}, {name: ip-10-0-1-2}, {name: ip-10-0-1-3}]
      status.readyReplicas: 3
      status.availableReplicas: 3
      status.versions: [{version: v1.33.7-eks-4f2d9aa, replicas: 2}, {version: v1.34.7-eks-4f2d9aa, replicas: 1}]
      v1beta1.readyReplicas: 3
- {at: 40m, restart: true}
- {at: 65m, delete: [Event prod-general-nodes.1]}
- at: 95m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: &instances2 ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]
      status.replicas: 2
  - MachinePool prod-general:
      generation: 4
      spec.providerIDList: *instances2
      status.replicas: 2
      status.nodeRefs: [{name: ip-10-0-1-3}, {name: ip-10-0-1-4}]
      status.readyReplicas: 2
      status.availableReplicas: 2
      status.versions: [{version: v1.34.7-eks-4f2d9aa, replicas: 2}]
      v1beta1.readyReplicas: 2
expect:
- {alert: NodegroupUpdateStuck, labels: {kind: AWSManagedMachinePool, name: prod-general-nodes}, fires: [65m, 75m], resolves: [95m, 105m]}
