story: >-
  One commit changes a pool's image and names a new bootstrap Secret, which an operator syncs nine minutes later. CAPA
  fails at reading the Secret, before any call to AWS. An error from a read is health, and this one passes in time.
  Nothing fires.
crds: 2026
until: 60m
steps:
- at: 0m
  apply:
  - {use: cluster-of-pools}
  - {use: eks-control-plane}
  - use: nodegroup
    with: {status.launchTemplateVersion: '1', spec.awsLaunchTemplate.ami.id: ami-0c0ffee1, status.conditions: [LaunchTemplateReady=True]}
  - {use: machine-pool}
- at: 5m
  apply:
  - use: nodegroup-event
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: failed to retrieve bootstrap data secret for AWSManagedMachinePool fleet/prod-general-nodes: Secret
        \"prod-general-v2\" not found"
    id: 9
  patch:
  - {MachinePool prod-general: {generation: 2, spec.template.spec.bootstrap.dataSecretName: prod-general-v2}}
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 2
      spec.awsLaunchTemplate.ami.id: ami-0c0ffee2
      status.conditions:
      - {Ready=False Error LaunchTemplateReconcileFailed: 2 of 3 completed}
      - LaunchTemplateReady=False Error LaunchTemplateReconcileFailed
- at: 8m
  apply:
  - use: nodegroup-event
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: failed to retrieve bootstrap data secret for AWSManagedMachinePool fleet/prod-general-nodes: Secret
        \"prod-general-v2\" not found"
    id: 9
    count: 16
    born: '@5m'
- at: 11m
  apply:
  - use: nodegroup-event
    type: Warning
    reason: FailedLaunchTemplateReconcile
    message: "Failed to reconcile launch template: failed to retrieve bootstrap data secret for AWSManagedMachinePool fleet/prod-general-nodes: Secret
        \"prod-general-v2\" not found"
    id: 9
    count: 17
    born: '@5m'
- at: 15m
  apply: [{use: update-submitted, to: launch template version 2}]
  patch: [{AWSManagedMachinePool prod-general-nodes: {status.launchTemplateVersion: '2', status.conditions: [Ready=True, LaunchTemplateReady=True]}}]
- at: 35m
  patch:
  - AWSManagedMachinePool prod-general-nodes:
      metadata.generation: 3
      spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']
  - {MachinePool prod-general: {generation: 3, spec.providerIDList: ['aws:///eu-west-1a/i-0c0ffee03', 'aws:///eu-west-1a/i-0c0ffee04']}}
expect: []
