story: >-
  A Cluster was paused 23 and a half hours ago. Every object of it says Paused, but the Cluster carries the pause and
  gets the one alert. A restart does not postpone it.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - use: cluster
    with:
      metadata.generation: 2
      spec.paused: true
      v1beta2.conditions:
      - Paused=True Paused @-1410m: Cluster spec.paused is set to true
  - use: eks-control-plane
    with:
      status.conditions:
      - Paused=True Paused @-1410m: Cluster spec.paused is set to true
  - use: deployment
    with:
      v1beta2.conditions:
      - Paused=True Paused @-1410m: Cluster spec.paused is set to true
  - use: set
    with:
      v1beta2.conditions:
      - Paused=True Paused @-1410m: Cluster spec.paused is set to true
  - use: machine
    with:
      v1beta2.conditions:
      - Paused=True Paused @-1410m: Cluster spec.paused is set to true
- {at: 20m, restart: true}
- at: 50m
  patch:
  - {use: cluster-resumes, with: {generation: 3}}
  - AWSManagedControlPlane prod-cp: {status.conditions: [Paused=False NotPaused]}
  - MachineDeployment prod-workers: {v1beta2.conditions: [Paused=False NotPaused]}
  - MachineSet prod-workers-7xk2p: {v1beta2.conditions: [Paused=False NotPaused]}
  - Machine prod-workers-7xk2p-4hq9d: {v1beta2.conditions: [Paused=False NotPaused]}
expect:
- {alert: PausedTooLong, labels: {kind: Cluster, name: prod}, fires: [30m, 40m], resolves: [50m, 60m]}
