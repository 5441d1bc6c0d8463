story: >-
  A pool's class is an AKSNodeClass, which the catalog does not know. Its conditions follow the convention, and the
  pool's nodeClassRef makes it a class in use.
crds: 2026
until: 65m
steps:
- at: 0m
  apply:
  - use: object
    apiVersion: karpenter.azure.com/v1beta1
    kind: AKSNodeClass
    name: default
    short: aksnc
    with:
      spec.imageFamily: Ubuntu2204
      status.conditions: [ImagesReady=True ImagesReady gen=1, SubnetsReady=True SubnetsReady gen=1, Ready=True Ready gen=1]
  - {use: node-pool, with: {spec.template.spec.nodeClassRef: {group: karpenter.azure.com, kind: AKSNodeClass}}}
  - {use: claim, with: {spec.nodeClassRef: {group: karpenter.azure.com, kind: AKSNodeClass}}}
- at: 5m
  patch:
  - AKSNodeClass default:
      status.conditions:
      - ImagesReady=False ImagesNotFound gen=1: ImageSelectors did not match any Images
      - Ready=False UnhealthyDependents gen=1: ImagesReady=False
  - {use: node-pool-sees-class-fail, message: ImagesReady=False}
- at: 45m
  patch:
  - AKSNodeClass default: {status.conditions: [ImagesReady=True ImagesReady gen=1, Ready=True Ready gen=1]}
  - use: node-pool-sees-class-ready
expect:
- {alert: NodeClassNotReady, labels: {kind: AKSNodeClass, name: default}, fires: [15m, 25m], resolves: [45m, 55m], mentions: "did not match any Images"}
