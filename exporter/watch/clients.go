package watch

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
)

// leanClient lists and watches one collection, and yields carriers in place of
// whole objects. The types below fit it to the clients that informers take, of
// which an informer calls only List and Watch.
type leanClient interface {
	// List fills in a list with all its pages.
	List(ctx context.Context, into runtime.Object) error
	Watch(context.Context, metav1.ListOptions) (apiwatch.Interface, error)
}

// carrier is a nearly empty object that stands for a record.
type carrier interface {
	runtime.Object
	metav1.Object
}

// informerFamily makes one of client-go's sorts of informer, and the objects that it demands.
type informerFamily interface {
	newInformer(client leanClient, resource schema.GroupVersionResource, namespace string) cache.SharedIndexInformer
	newCarrier() carrier
}

type dynamicInformers struct{}

func (dynamicInformers) newCarrier() carrier { return &unstructured.Unstructured{} }

// newInformer uses no factory, which could neither stop nor replace a single informer.
func (dynamicInformers) newInformer(client leanClient, resource schema.GroupVersionResource, namespace string) cache.SharedIndexInformer {
	return dynamicinformer.NewFilteredDynamicInformer(dynamicClient{lean: client}, resource, namespace, 0, nil, nil).Informer()
}

type dynamicClient struct {
	dynamic.ResourceInterface
	lean leanClient
}

func (c dynamicClient) Resource(schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	return c
}

func (c dynamicClient) Namespace(string) dynamic.ResourceInterface { return c }

func (c dynamicClient) List(ctx context.Context, _ metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	list := &unstructured.UnstructuredList{}
	return list, c.lean.List(ctx, list)
}

func (c dynamicClient) Watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
	return c.lean.Watch(ctx, options)
}

type clientset struct {
	kubernetes.Interface
	lean leanClient
}

func (c clientset) CoreV1() coreclient.CoreV1Interface { return coreClient{lean: c.lean} }

type coreClient struct {
	coreclient.CoreV1Interface
	lean leanClient
}

func (c coreClient) Events(string) coreclient.EventInterface { return eventClient{lean: c.lean} }

type eventInformers struct{}

func (eventInformers) newCarrier() carrier { return &corev1.Event{} }

func (eventInformers) newInformer(client leanClient, _ schema.GroupVersionResource, namespace string) cache.SharedIndexInformer {
	return coreinformers.NewEventInformer(clientset{lean: client}, namespace, 0, nil)
}

type eventClient struct {
	coreclient.EventInterface
	lean leanClient
}

func (c eventClient) List(ctx context.Context, _ metav1.ListOptions) (*corev1.EventList, error) {
	list := &corev1.EventList{}
	return list, c.lean.List(ctx, list)
}

func (c eventClient) Watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
	return c.lean.Watch(ctx, options)
}
