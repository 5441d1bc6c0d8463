story: >-
  An unused class has lacked its AMI for days. One commit adds a pool for it and mends its selector. The pool is applied
  first, and the class is ready two minutes later. No pool was without its class for ten minutes, so nothing pages.
crds: 2025
until: 50m
steps:
- at: 0m
  apply:
  - use: node-class
    with: {status.conditions: [AMIsReady=False AMINotFound gen=1: AMISelector did not match any AMIs, Ready=False UnhealthyDependents gen=1: AMIsReady=False]}
- {at: 20m, apply: [{use: node-pool, born: "@now"}], patch: [{use: node-pool-sees-class-fail, message: AMIsReady=False}]}
- at: 22m
  patch:
  - EC2NodeClass default: {metadata.generation: 2, status.conditions: [AMIsReady=True AMIsReady gen=2, Ready=True Ready gen=2]}
  - use: node-pool-sees-class-ready
expect: []
tolerate: [{alert: ResourceUnhealthy, labels: {kind: EC2NodeClass, name: default}}]
