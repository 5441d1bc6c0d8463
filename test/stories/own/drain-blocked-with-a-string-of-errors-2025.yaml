story: >-
  A drain is blocked by a budget, and from minute 28 it also errors for two minutes in every five. No error lasts long
  enough to alert, and they must not put off NodeDrainStuck for ever.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine,
     metadata: {name: db-1, namespace: fleet, uid: uid-db-1, generation: 1, creationTimestamp: "@-72h", deletionTimestamp: "@0m"},
     spec: {clusterName: prod},
     status: {nodeRef: {name: ip-10-0-1-1}, deletion: {nodeDrainStartTime: "@0m"},
       conditions: [&draining {type: DrainingSucceeded, status: "False", severity: Info, reason: Draining, message: "* Pod shop/db-0: cannot evict pod as it would violate the pod's disruption budget", lastTransitionTime: "@now"}],
       v1beta2: {conditions: [{type: Deleting, status: "True", reason: DrainingNode, lastTransitionTime: "@0m"}]}}}
- at: 28m
  every: 5m
  through: 68m
  patch:
  - {kind: Machine, namespace: fleet, name: db-1, with: {status: {conditions: [{type: DrainingSucceeded, status: "False", severity: Warning, reason: DrainingFailed, message: failed to list Pods, lastTransitionTime: "@now"}]}}}
- at: 30m
  every: 5m
  through: 70m
  patch:
  - {kind: Machine, namespace: fleet, name: db-1, with: {status: {conditions: [*draining]}}}
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: db-1}, fires: [30m, 40m]}
