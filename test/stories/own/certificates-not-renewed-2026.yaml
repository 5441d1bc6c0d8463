story: >-
  A control plane should renew its certificates 21 days before they expire, and has not. The warning comes a day after it
  should have, and ends when the Machine has been replaced.
crds: 2026
until: 70m
steps:
- at: 0m
  apply:
  - use: kubeadm-cluster
  - {use: kubeadm-control-plane, with: {spec.rollout.before.certificatesExpiryDays: 21}}
  - {use: control-plane-machine, id: first, with: {status.certificatesExpiryDate: "@480h20m"}}
- at: 50m
  apply:
  - {use: control-plane-machine, id: second, born: "@45m", with: {status.certificatesExpiryDate: "@8760h"}}
  delete: [Machine prod-cp-first]
expect:
- {alert: CertificatesExpiring, labels: {kind: KubeadmControlPlane}, fires: [20m, 23m], resolves: [50m, 58m], mentions: prod-cp-first}
