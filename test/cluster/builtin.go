package cluster

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

// Create makes an object of one of Kubernetes' own kinds, such as a Pod, through the API, and gives it its status.
func (c *Cluster) Create(ctx context.Context, object []byte) error {
	var wanted unstructured.Unstructured
	if err := wanted.UnmarshalJSON(object); err != nil {
		return err
	}
	client, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	plural, _ := meta.UnsafeGuessKindToResource(wanted.GroupVersionKind())
	collection := client.Resource(plural).Namespace(wanted.GetNamespace())
	created, err := collection.Create(ctx, &wanted, metav1.CreateOptions{})
	if err == nil {
		created.Object["status"] = wanted.Object["status"]
		_, err = collection.UpdateStatus(ctx, created, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("creating the %s %s: %w", wanted.GetKind(), wanted.GetName(), err)
	}
	return nil
}

// IsBuiltIn reports whether an object of a kind needs Create in place of Put.
func IsBuiltIn(kind string) bool {
	return kind == "Node" || kind == "Pod" || kind == "PodDisruptionBudget"
}
