# For a Prometheus without the operator. Merge this into its configuration, and
# put alerts/rules.yaml beside that file under the name below.
rule_files:
  - kube-condition-exporter.rules.yaml

scrape_configs:
  # Each pod is a target: through the Service, scrapes would alternate between replicas.
  # Prometheus needs the right to list and watch Pods in the exporter's namespace.
  - job_name: kube-condition-exporter
    scrape_interval: 30s
    # Keeps the object's namespace, should you add a target label of that name.
    honor_labels: true
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [kube-condition-exporter]
    relabel_configs:
      - action: keep
        source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_name, __meta_kubernetes_pod_container_port_name]
        regex: kube-condition-exporter;http
      - action: drop
        source_labels: [__meta_kubernetes_pod_phase]
        regex: Failed|Succeeded
