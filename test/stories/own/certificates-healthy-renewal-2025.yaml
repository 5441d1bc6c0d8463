story: >-
  A control plane renews its certificates 7 days before they expire, which is within the 14 days' notice. It does so on
  time, and nothing fires.
crds: 2025
until: 60m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, with: {spec.rolloutBefore.certificatesExpiryDays: 7}}
  - {use: control-plane-machine, id: first, with: {status.certificatesExpiryDate: "@168h10m"}}
- at: 30m
  apply:
  - {use: control-plane-machine, id: second, born: "@11m", with: {status.certificatesExpiryDate: "@8760h"}}
  delete: [Machine prod-cp-first]
expect: []
