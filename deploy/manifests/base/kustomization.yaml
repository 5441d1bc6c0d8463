# The exporter alone. Scrape it with the job in deploy/prometheus.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - exporter.yaml
# Name the image that you built and pushed.
images:
  - name: kube-condition-exporter
    newName: kube-condition-exporter
    newTag: dev
