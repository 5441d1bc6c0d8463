# CAPZ's kinds that hand their work to Azure Service Operator. They have no conditions, and are not ready while it works.
apply:
  aso-cluster-with-pool:
    params: {replicas: 2}
    is:
    - use: cluster-of-pools
      with: {spec.controlPlaneRef.kind: AzureASOManagedControlPlane, spec.infrastructureRef.kind: AzureASOManagedCluster}
    - use: owned
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureASOManagedControlPlane
      name: ${cluster}-cp
      short: asocp
      with: {spec.version: "v${minor}.2", status: {ready: true, initialized: true, version: "v${minor}.2"}}
    - use: of-machine-pool
      kind: AzureASOManagedMachinePool
      with: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, status: {ready: true, replicas: "${replicas}"}}
    - {use: machine-pool, infrastructure: AzureASOManagedMachinePool}

patch:
  aso-control-plane-is-busy:
    params: {version: "v${minor}.2"}
    is:
    - AzureASOManagedControlPlane ${cluster}-cp: {spec.version: "${version}", status: {ready: false, initialized: false}}
    - Cluster ${cluster}:
        v1beta1.conditions: [Ready=False Info WaitingForControlPlane, ControlPlaneReady=False Info WaitingForControlPlane]
        v1beta2.conditions: [ControlPlaneAvailable=False NotAvailable: AzureASOManagedControlPlane status.initialized is false]

  aso-control-plane-is-ready:
    params: {version: "v${minor}.2"}
    is:
    - AzureASOManagedControlPlane ${cluster}-cp: {spec.version: "${version}", status: {ready: true, initialized: true, version: "${version}"}}
    - Cluster ${cluster}:
        v1beta1.conditions: [Ready=True, ControlPlaneReady=True]
        v1beta2.conditions: [ControlPlaneAvailable=True Available]

  aso-pool-is-busy:
    params: &named {pool: "${cluster}-general"}
    is:
    - AzureASOManagedMachinePool ${pool}-nodes: {status.ready: false}
    - MachinePool ${pool}: {v1beta1.conditions: [Ready=False Info WaitingForInfrastructure, InfrastructureReady=False Info WaitingForInfrastructure]}

  aso-pool-is-ready:
    params: *named
    is:
    - AzureASOManagedMachinePool ${pool}-nodes: {status.ready: true}
    - use: pool-sees-recovery
