story: >-
  A drain is blocked by a budget, and from minute 28 it also errors for two minutes in every five. No error lasts long
  enough to alert, and they must not put off NodeDrainStuck for ever.
crds: 2025
until: 70m
steps:
- at: 0m
  apply:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: db-1, namespace: fleet, uid: uid-db-1, generation: 1, creationTimestamp: "@-72h", deletionTimestamp: "@now"}
    spec: {clusterName: prod}
    status:
      nodeRef: {name: ip-10-0-1-1}
      deletion: {nodeDrainStartTime: "@now"}
      conditions:
      - DrainingSucceeded=False Info Draining @0m: &draining "* Pod shop/db-0: cannot evict pod as it would violate the pod's disruption budget"
      v1beta2: {conditions: [Deleting=True DrainingNode @0m]}
- at: 28m
  every: 5m
  through: 68m
  patch:
  - Machine db-1:
      v1beta1.conditions:
      - DrainingSucceeded=False Warning DrainingFailed @now: failed to list Pods
- at: 30m
  every: 5m
  through: 70m
  patch:
  - Machine db-1:
      v1beta1.conditions:
      - DrainingSucceeded=False Info Draining @now: *draining
expect:
- {alert: NodeDrainStuck, labels: {kind: Machine, name: db-1}, fires: [30m, 40m]}
