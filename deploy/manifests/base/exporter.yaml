# Generated from deploy/chart by make manifests. Do not edit.
---
# Source: kube-condition-exporter/templates/serviceaccount.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter


---
# Source: kube-condition-exporter/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
rules:
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
  - {apiGroups: [""], resources: [pods], verbs: [list]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list]}
  # CAPA and Karpenter tell of some failures only through Events.
  - apiGroups: [""]
    resources: [events]
    verbs: [get, list, watch]
  - apiGroups: [cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [addons.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [bootstrap.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [ipam.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [runtime.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [karpenter.sh]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [karpenter.k8s.aws]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [karpenter.azure.com]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [karpenter.k8s.gcp]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [karpenter.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get, list, watch]
  - apiGroups: [eks.amazonaws.com]
    resources: [nodeclasses]
    verbs: [get, list, watch]
  - apiGroups: [autoscaling.x-k8s.io]
    resources: [capacitybuffers]
    verbs: [get, list, watch]


---
# Source: kube-condition-exporter/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "kube-condition-exporter"
subjects:
  - kind: ServiceAccount
    name: "kube-condition-exporter"
    namespace: "kube-condition-exporter"


---
# Source: kube-condition-exporter/templates/configmap.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
data:
  config.yaml: |
    watch:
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


---
# Source: kube-condition-exporter/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
spec:
  selector:
    app.kubernetes.io/name: kube-condition-exporter
    app.kubernetes.io/instance: "kube-condition-exporter"
  ports:
    - name: http
      port: 9847
      targetPort: http


---
# Source: kube-condition-exporter/templates/deployment.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "kube-condition-exporter"
  namespace: "kube-condition-exporter"
  labels:
    app.kubernetes.io/instance: kube-condition-exporter
    app.kubernetes.io/name: kube-condition-exporter
spec:
  replicas: 1
  # The old pod stays until Prometheus has had time to scrape the new one.
  minReadySeconds: 30
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-condition-exporter
      app.kubernetes.io/instance: "kube-condition-exporter"
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: kube-condition-exporter
        app.kubernetes.io/name: kube-condition-exporter
      annotations:
        checksum/config: "d2d7a3ae37d2b36adb81e14951fd3d3adce36b8174086eb86f9e6bd558e18ba1"
    spec:
      serviceAccountName: "kube-condition-exporter"
      automountServiceAccountToken: true
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: exporter
          image: "kube-condition-exporter:dev"
          imagePullPolicy: IfNotPresent
          args:
            - --config.file=/etc/config/config.yaml
            - --conditions=all
          ports:
            - name: http
              containerPort: 9847
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 10m
              memory: 96Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
          volumeMounts:
            - {name: config, mountPath: /etc/config, readOnly: true}
      volumes:
        - name: config
          configMap:
            name: "kube-condition-exporter"
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: kube-condition-exporter
              app.kubernetes.io/instance: "kube-condition-exporter"
