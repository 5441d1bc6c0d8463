# The parameters that every base has, by the year of the story's CRDs.
common:
  2024: &common
    namespace: fleet
    cluster: prod
    born: "@-72h"
    year: 2024
    minor: "1.29"
    capi: v1beta1
    karpenter: v1beta1
  2025: {<<: *common, year: 2025, minor: "1.31", karpenter: v1}
  2026: {<<: *common, year: 2026, minor: "1.33", capi: v1beta2, karpenter: v1}

# Parts of the other bases.
apply:
  object:
    params: {apiVersion: ~, kind: ~, name: ~, short: ~}
    is:
    - apiVersion: ${apiVersion}
      kind: ${kind}
      metadata: {name: "${name}", uid: "uid-${short}-${name}", generation: 1, creationTimestamp: "${born}"}

  # An object of a Cluster, which another controls.
  owned:
    params:
      apiVersion: ~
      kind: ~
      name: ~
      short: ~
      ownerGroup: cluster.x-k8s.io
      ownerKind: Cluster
      owner: ${cluster}
      ownerShort: c
    is:
    - use: object
      with:
        metadata.namespace: ${namespace}
        metadata.labels: {cluster.x-k8s.io/cluster-name: "${cluster}"}
        metadata.ownerReferences:
        - {apiVersion: "${ownerGroup}/${capi}", kind: "${ownerKind}", name: "${owner}", uid: "uid-${ownerShort}-${owner}", controller: true}

  # Cluster API gives a MachineDeployment or a MachinePool an owner, but no controller.
  pool:
    params: {kind: ~, name: ~, short: ~}
    is:
    - use: owned
      apiVersion: cluster.x-k8s.io/${capi}
      with:
        generation: 1
        metadata.ownerReferences: [{apiVersion: "cluster.x-k8s.io/${capi}", kind: Cluster, name: "${cluster}", uid: "uid-c-${cluster}"}]
        spec.clusterName: ${cluster}
