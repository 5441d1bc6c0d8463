package cluster

import (
	"context"
	"fmt"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"kube-condition-exporter/test/story"
)

// CRD is a CustomResourceDefinition.
type CRD = apiextensionsv1.CustomResourceDefinition

// SmallCRDs returns a SmallCRD for each Cluster API, CAPA and Karpenter kind of
// the releases of 2024, 2025 or 2026.
func SmallCRDs(year int) []*CRD {
	var crds []*CRD
	for _, kind := range story.Kinds(year) {
		crds = append(crds, SmallCRD(kind))
	}
	return crds
}

// SmallCRD has the kind's name, scope and storage version, and accepts any spec and status.
func SmallCRD(kind story.Kind) *CRD {
	type properties = map[string]apiextensionsv1.JSONSchemaProps
	anything := apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
	status, root := anything, anything
	if kind.HasConditions {
		status.Properties = properties{"conditions": {Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &anything}}}
	}
	root.Properties = properties{"spec": anything, "status": status}

	crd := &CRD{
		ObjectMeta: metav1.ObjectMeta{Name: kind.Plural + "." + kind.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: kind.Kind, Plural: kind.Plural},
			Scope: apiextensionsv1.ClusterScoped,
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name: kind.Version, Served: true, Storage: true,
				Schema:       &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root},
				Subresources: &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}},
			}},
		},
	}
	if kind.Namespaced {
		crd.Spec.Scope = apiextensionsv1.NamespaceScoped
	}
	if strings.HasSuffix(kind.Group, ".k8s.io") { // the API server demands it there
		crd.Annotations = map[string]string{apiextensionsv1.KubeAPIApprovedAnnotation: "unapproved, for tests"}
	}
	return crd
}

// ReadCRDs returns the CRDs in a folder's YAML files.
func ReadCRDs(dir string) ([]*CRD, error) {
	log.SetLogger(klog.Background()) // or controller-runtime prints a stack trace
	options := envtest.CRDInstallOptions{Paths: []string{dir}, ErrorIfPathMissing: true}
	if err := envtest.ReadCRDFiles(&options); err != nil {
		return nil, err
	}
	if len(options.CRDs) == 0 {
		return nil, fmt.Errorf("%s holds no CRDs", dir)
	}
	return options.CRDs, nil
}

// InstallCRDs creates CRDs and waits until the API server has established them.
func (c *Cluster) InstallCRDs(ctx context.Context, crds ...*CRD) error {
	api := c.CRDClient.ApiextensionsV1().CustomResourceDefinitions()
	for _, crd := range crds {
		if _, err := api.Create(ctx, crd, metav1.CreateOptions{}); err != nil {
			return fmt.Errorf("creating the CRD %s: %w", crd.Name, err)
		}
		c.mu.Lock()
		c.plurals[schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}] = crd.Spec.Names.Plural
		c.mu.Unlock()
	}
	for _, crd := range crds {
		err := Eventually(ctx, 2*time.Minute, func() error {
			live, err := api.Get(ctx, crd.Name, metav1.GetOptions{})
			if err != nil {
				return err
			}
			for _, condition := range live.Status.Conditions {
				if condition.Type == apiextensionsv1.Established && condition.Status == apiextensionsv1.ConditionTrue {
					return nil
				}
			}
			return fmt.Errorf("the CRD %s is not established: %v", crd.Name, live.Status.Conditions)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// DeleteCRDs removes CRDs with their objects, and waits until they are gone.
func (c *Cluster) DeleteCRDs(ctx context.Context, crds ...*CRD) error {
	api := c.CRDClient.ApiextensionsV1().CustomResourceDefinitions()
	for _, crd := range crds {
		// No controller is there to lift the objects' finalizers.
		if err := c.deleteAll(ctx, crd.Spec.Group, crd.Spec.Names.Plural); err != nil {
			return err
		}
		if err := api.Delete(ctx, crd.Name, metav1.DeleteOptions{}); err != nil {
			return fmt.Errorf("deleting the CRD %s: %w", crd.Name, err)
		}
	}
	for _, crd := range crds {
		err := Eventually(ctx, 2*time.Minute, func() error {
			if _, err := api.Get(ctx, crd.Name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
				return fmt.Errorf("the CRD %s is still there", crd.Name)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
