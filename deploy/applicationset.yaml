# An Argo CD ApplicationSet: one exporter in the management cluster, where Argo CD
# runs, and one in each workload cluster whose Argo CD Secret is labelled
# karpenter=true. Replace the repository, the image and the `release` label.
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: kube-condition-exporter
  namespace: argocd
spec:
  goTemplate: true
  goTemplateOptions: [missingkey=error]
  generators:
    - list:
        elements:
          - name: management
            nameNormalized: management
            server: https://kubernetes.default.svc
            values: {role: management, env: production}
    - clusters:
        selector:
          matchLabels: {karpenter: "true"}
        values:
          role: workload
          # A cluster without the label counts as production, so that it pages.
          env: '{{ or (index .metadata.labels "env") "production" }}'
  template:
    metadata:
      name: "conditions-{{ .nameNormalized }}"
    spec:
      project: default
      destination:
        server: "{{ .server }}"
        namespace: kube-condition-exporter
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
      source:
        repoURL: https://git.example.com/platform/kube-condition-exporter.git
        targetRevision: main
        path: deploy/chart
        helm:
          releaseName: kube-condition-exporter
          values: |
            image: {repository: registry.example.com/kube-condition-exporter, tag: v1}
            # Give each cluster the name of its Cluster object in Argo CD too.
            clusterName: {{ printf "%q" .name }}
            config:
              labels: {team: example.com/team, env: env}
              fixedLabels: {env: {{ printf "%q" .values.env }}}
            prometheusOperator:
              labels: {release: kube-prometheus-stack}
            serviceMonitor: {enabled: true}
            # Under a central ruler, set this to false.
            prometheusRule: {enabled: true}
            dashboards: {enabled: {{ eq .values.role "management" }}}
            replicas: {{ if eq .values.role "management" }}2{{ else }}1{{ end }}
