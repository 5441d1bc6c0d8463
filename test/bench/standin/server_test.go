package standin

import (
	"fmt"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/metadata"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/story"
)

func startWithWidgets(t *testing.T, options Options) *Server {
	t.Helper()
	server, err := Start([]*cluster.CRD{cluster.SmallCRD(story.Kind{Group: "example.com", Version: "v1", Kind: "Widget", Plural: "widgets"})}, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return server
}

func TestAnInformerSyncsAndFollowsUpdates(t *testing.T) {
	for _, options := range []Options{{}, {NoStreamingLists: true}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			server := startWithWidgets(t, options)
			put := func(generation int64) {
				object := fmt.Appendf(nil, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"generation":%d,"name":"a"}}`, generation)
				if err := server.Put("Widget", "", "a", object); err != nil {
					t.Fatal(err)
				}
			}
			put(1)
			widgets := schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "widgets"}
			informer := dynamicinformer.NewFilteredDynamicInformer(dynamic.NewForConfigOrDie(server.Config()), widgets, "", 0, nil, nil).Informer()
			go informer.RunWithContext(t.Context())
			for generation := int64(1); generation <= 3; generation++ {
				err := cluster.Eventually(t.Context(), 30*time.Second, func() error {
					if held := informer.GetStore().List(); len(held) != 1 || held[0].(*unstructured.Unstructured).GetGeneration() != generation {
						return fmt.Errorf("the informer holds %v, not generation %d", held, generation)
					}
					return nil
				})
				if err != nil {
					t.Fatal(err)
				}
				put(generation + 1)
			}
		})
	}
}

func TestCRDsAreServedWholeAndAsMetadata(t *testing.T) {
	config := startWithWidgets(t, Options{}).Config()
	crds := apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")
	list, err := metadata.NewForConfigOrDie(config).Resource(crds).List(t.Context(), metav1.ListOptions{})
	if err != nil || len(list.Items) != 1 {
		t.Fatalf("got %v, %v; want one CRD", list, err)
	}
	crd, err := dynamic.NewForConfigOrDie(config).Resource(crds).Get(t.Context(), list.Items[0].Name, metav1.GetOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if kind, _, _ := unstructured.NestedString(crd.Object, "status", "acceptedNames", "kind"); kind != "Widget" {
		t.Errorf("the CRD's accepted kind is %q", kind)
	}
}
