story: >-
  One edit changes the AMI and a label. The AMI update is accepted and the call for the label is throttled. CAPA then
  blocks in its wait, so that error stands, untried, until the update ends well. Nothing fires.
crds: 2026
until: 60m
steps:
- {at: 0m, apply: [use: cluster-with-nodegroup]}
- at: 5m
  apply:
  - {use: update-submitted, to: AMI version 1.33.7-20261015}
  patch:
  - use: nodegroup-and-pool-fail
    message: >-
      failed to reconcile nodegroup config: failed to update nodegroup config: operation error EKS: UpdateNodegroupConfig,
      https response error StatusCode: 429, RequestID: 7ab583c9, ThrottlingException: Rate exceeded
- at: 33m
  patch:
  - AWSManagedMachinePool prod-general-nodes: {spec.providerIDList: ["aws:///eu-west-1a/i-0c0ffee03", "aws:///eu-west-1a/i-0c0ffee04"]}
  - use: nodegroup-and-pool-recover
expect: []
