# No image is published: build one with `make image IMAGE=...`, push it and name it here.
image:
  registry: ""
  repository: kube-condition-exporter
  tag: ""     # default: the chart's appVersion
  digest: ""  # sha256:..., used instead of the tag
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The cluster_name of objects that name no cluster, such as Karpenter's.
clusterName: ""
# `abnormal` drops the per-object series of whatever is ok.
conditions: all

# What the exporter is granted, and so what it watches. An entry is `group` or `group/Kind`.
watch:
  # Only these namespaces, with a Role in each and no ClusterRole. Leaves out Karpenter's cluster-scoped kinds.
  namespaces: []
  add: []
  remove: []
  groups:
    - cluster.x-k8s.io
    - addons.cluster.x-k8s.io
    - bootstrap.cluster.x-k8s.io
    - controlplane.cluster.x-k8s.io
    - infrastructure.cluster.x-k8s.io
    - ipam.cluster.x-k8s.io
    - runtime.cluster.x-k8s.io
    - karpenter.sh
    - karpenter.k8s.aws
    - karpenter.azure.com
    - karpenter.k8s.gcp
    - karpenter.cluster.x-k8s.io
    - eks.amazonaws.com/NodeClass
    - autoscaling.x-k8s.io/CapacityBuffer

# The rest of the exporter's config file: messages, thresholds, overrides, kinds,
# labels, fixedLabels and aws. The rules keep the labels that it names.
config: {}
#  thresholds: {NodeDrainStuck: 45m}
#  labels: {team: example.com/team}
#  fixedLabels: {env: staging}
#  aws: {enabled: true}

prometheusOperator:
  # Labels of the ServiceMonitor and the PrometheusRule. kube-prometheus-stack ignores
  # both unless they have `release: <the stack's Helm release name>`.
  labels: {}
  # Have the install notes compare these labels with each Prometheus's selectors.
  # Whoever installs needs the right to list Prometheus objects.
  checkSelectors: true

serviceMonitor:
  enabled: auto  # true, false, or auto: where the operator's CRD is present
  labels: {}
  # Also scrapeTimeout, relabelings, metricRelabelings, scheme, tlsConfig and basicAuth.
  endpoint:
    interval: 30s

prometheusRule:
  enabled: auto
  labels: {}

alerts:
  labels: {}  # added to every alert
  annotations: {}  # added to every alert; they may use Prometheus' templates
  # By alert name: enabled, severity, labels and annotations, and `for` on the two
  # ConditionExporter alerts. The others are retimed in config.thresholds.
  rules: {}
  #  PausedTooLong: {enabled: false}
  #  NodeDrainStuck: {severity: critical, labels: {team: compute}}
  # Fire the critical alert ConditionExporterTestPage for as long as this is true.
  testPage: false
  # Where a browser reaches the exporter: adds runbook_url and finding_url.
  exporterURL: ""
  # Where the runbooks are while the exporter is down, such as a copy of alerts/runbooks.
  # A link is <runbookURL>/<alert name><runbookSuffix>; a git host wants the suffix .md.
  runbookURL: ""
  runbookSuffix: ""
  # Where a browser reaches Grafana: adds dashboard_url.
  grafanaURL: ""

# ConfigMaps for Grafana's dashboard sidecar.
dashboards:
  enabled: true
  namespace: ""  # default: the release's
  labels:
    grafana_dashboard: "1"
  # The folder needs the sidecar's folderAnnotation and foldersFromFilesStructure.
  annotations:
    grafana_folder: Cluster conditions

# A Secret whose key web-config.yaml turns on TLS or basic auth. It is mounted at /etc/web.
webConfigSecret: ""

replicas: 1
# Made only for two replicas or more.
podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# The request suits 10,000 healthy machines, and the limit 15,000 that all fail at once.
# docs/performance.md has a sizing table.
resources:
  requests:
    cpu: 10m
    memory: 96Mi
  limits:
    memory: 256Mi

networkPolicy:
  enabled: false
  # Who may connect to the exporter's port.
  from:
    - namespaceSelector: {}
      podSelector:
        matchLabels:
          app.kubernetes.io/name: prometheus
  # The API server and DNS.
  egress:
    - ports: [{port: 443}, {port: 6443}, {port: 53}, {port: 53, protocol: UDP}]

rbac:
  create: true
  # Evidence for Karpenter's alerts, granted only where its NodeClaims are watched.
  nodes: true  # list and watch Nodes, to see one that is not ready
  pods: true   # list Pods and PodDisruptionBudgets, to name what blocks a drain
  # Read-only rules for custom resources, as for a kind whose plural is irregular.
  extraRules: []
serviceAccount:
  create: true
  name: ""
  annotations: {}
  #  eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/condition-reader
service:
  port: 9847
  annotations: {}

# The findings page shows controllers' messages to whoever reaches it, so add authentication.
ingress:
  enabled: false
  ingressClassName: ""
  hosts: []  # such as conditions.example.com
  tls: []
  labels: {}
  annotations: {}

podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

fullnameOverride: ""
commonLabels: {}
podLabels: {}
podAnnotations: {}
extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
topologySpreadConstraints: []  # default: replicas prefer different nodes

# Further objects of the release, each a map or a string. Helm's templates work in them.
extraObjects: []
