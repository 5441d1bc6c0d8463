# Nearly every option at once.
image:
  registry: registry.example.com
  repository: platform/kube-condition-exporter
  tag: v1.2.3
imagePullSecrets: [{name: registry}]
clusterName: prod-eu
conditions: abnormal
watch:
  add: [example.com/Policy]
  remove: [ipam.cluster.x-k8s.io, cluster.x-k8s.io/MachineHealthCheck]
config:
  messages: false
  thresholds: {NodeDrainStuck: 45m}
  overrides:
    - match: {kind: Machine, namespace: [db, search]}
      thresholds: {NodeDrainStuck: 3h}
  labels: {owner: example.com/team}
  fixedLabels: {env: staging}
  aws:
    enabled: true
    roles:
      - {match: {namespace: "prod-*"}, arn: "arn:aws:iam::444455556666:role/condition-reader"}
  kinds:
    example.com/Policy:
      conditions:
        Degraded: {healthy: "False", failed: [Broken]}
prometheusOperator:
  labels: {release: stack}
serviceMonitor:
  enabled: true
  endpoint:
    scrapeTimeout: 20s
    scheme: https
    tlsConfig:
      serverName: exporter.example.com
      ca: {secret: {name: exporter-web, key: ca.crt}}
    basicAuth:
      username: {name: exporter-scrape, key: username}
      password: {name: exporter-scrape, key: password}
prometheusRule:
  enabled: true
  labels: {role: alert-rules}
alerts:
  labels: {team: platform}
  annotations: {playbook: "Ask in the platform channel about {{ $labels.name }}."}
  rules:
    PausedTooLong: {enabled: false}
    NodeDrainStuck: {severity: critical, labels: {team: compute}, annotations: {playbook: Ask the compute team.}}
    ConditionExporterDown: {for: 5m}
  testPage: true
  exporterURL: https://conditions.example.com/
  runbookURL: https://git.example.com/platform/conditions/blob/main/alerts/runbooks/
  runbookSuffix: .md
  grafanaURL: https://grafana.example.com
webConfigSecret: exporter-web
replicas: 2
networkPolicy:
  enabled: true
rbac:
  extraRules:
    - {apiGroups: [example.com], resources: [indices], verbs: [get, list, watch]}
serviceAccount:
  name: conditions
  annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/condition-reader"}
service:
  port: 80
  annotations: {example.com/owner: platform}
ingress:
  enabled: true
  ingressClassName: internal
  hosts: [conditions.example.com]
  tls: [{hosts: [conditions.example.com], secretName: conditions-tls}]
  annotations: {example.com/authentication: required}
extraVolumes: [{name: trust, configMap: {name: trust}}]
extraVolumeMounts: [{name: trust, mountPath: /etc/trust, readOnly: true}]
extraObjects:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: trust, namespace: "{{ .Release.Namespace }}"}
    data: {note: For a private certificate authority.}
commonLabels: {example.com/team: platform}
podLabels: {example.com/tier: monitoring}
podAnnotations: {example.com/owner: platform}
extraArgs: [--log.format=json]
extraEnv: [{name: GOGC, value: "50"}]
priorityClassName: system-cluster-critical
tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
        - matchExpressions: [{key: karpenter.sh/nodepool, operator: DoesNotExist}]
topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {app.kubernetes.io/name: kube-condition-exporter}
