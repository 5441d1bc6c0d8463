# A tenant's exporter, with no cluster-wide right.
watch:
  namespaces: [tenant-a, tenant-b]
