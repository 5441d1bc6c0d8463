story: >-
  Nothing renews a control plane's certificates. The warning comes 14 days before the first of its Machines' expire,
  with no write to announce it.
crds: 2024
until: 60m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, replicas: 2}
  - {use: control-plane-machine, id: later, with: {status.certificatesExpiryDate: "@400h"}}
  - {use: control-plane-machine, id: sooner, instance: 2, with: {status.certificatesExpiryDate: "@336h30m"}}
expect:
- {alert: CertificatesExpiring, labels: {kind: KubeadmControlPlane}, fires: [30m, 33m], mentions: prod-cp-sooner}
