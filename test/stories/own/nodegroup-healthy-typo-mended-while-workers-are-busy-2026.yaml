story: >-
  A fleet's AMI is rolled out. One pool has a typo, is refused for two minutes, and is corrected. Five other pools, left
  out here, hold CAPA's five workers by then, so the refusal stays untried, its request id frozen and older than the
  edit, for 20 minutes. That fits a mended spec, so no page starts.
crds: 2026
until: 70m
steps:
- at: 0m
  apply: [{use: cluster-of-pools}, {use: eks-control-plane}, {use: nodegroup, with: {spec.amiVersion: 1.33.7-20260415}}, {use: machine-pool}]
- {at: 5m, patch: [{AWSManagedMachinePool prod-general-nodes: {metadata.generation: 2, spec.amiVersion: 1.33.7-2026051}}]}
- at: 5m
  every: 1m
  through: 7m
  patch:
  - use: nodegroup-and-pool-fail
    message: "failed to reconcile nodegroup version: failed to update EKS nodegroup: operation error EKS: UpdateNodegroupVersion, https response error
        StatusCode: 400, RequestID: 7be1c0${minute}, InvalidParameterException: Requested release version 1.33.7-2026051 is not valid for kubernetes
        version 1.33"
- at: 8m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.amiVersion: 1.33.7-20260512
      metadata.managedFields: [{manager: flux, operation: Update, time: '@8m', fieldsV1: {'f:spec': {'f:amiVersion': {}}}}]
- {at: 28m, apply: [{use: update-submitted, to: AMI version 1.33.7-20260512}], patch: [{use: nodegroup-and-pool-recover}]}
- at: 48m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 4
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
  - {MachinePool prod-general: {generation: 2, spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']}}
expect: []
