package main

import (
	"fmt"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/story"
)

// syntheticCRDs returns CRDs like a cloud provider's: in many groups, each with
// conditions and about 30 kB of documented fields.
func syntheticCRDs(n int) []*cluster.CRD {
	fields := map[string]apiextensionsv1.JSONSchemaProps{}
	for i := range 150 {
		fields[fmt.Sprintf("parameter%d", i)] = apiextensionsv1.JSONSchemaProps{
			Type: "string",
			Description: fmt.Sprintf("Parameter %d of the external resource. It is optional, takes the provider's default "+
				"when it is left out, and cannot be changed once the resource exists.", i),
		}
	}
	crds := make([]*cluster.CRD, n)
	for i := range crds {
		crds[i] = cluster.SmallCRD(story.Kind{
			Group: fmt.Sprintf("service%d.example.com", i/20), Version: "v1",
			Kind: fmt.Sprintf("Widget%d", i), Plural: fmt.Sprintf("widget%ds", i), HasConditions: true,
		})
		crds[i].Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"] = apiextensionsv1.JSONSchemaProps{Type: "object", Properties: fields}
	}
	return crds
}
