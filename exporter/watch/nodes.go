package watch

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	coreinformers "k8s.io/client-go/informers/core/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// NodeSink is a Sink that also takes Nodes.
type NodeSink interface {
	Nodes() Feed[*resource.Node]
}

// followNodes watches Nodes beside NodeClaims, which stay Ready when their Node is not. It returns what ends that.
func (w *watcher) followNodes(beside *catalog.Kind) (stops []func()) {
	sink, takesNodes := w.sink.(NodeSink)
	if !takesNodes || beside.Role != catalog.NodeClaim {
		return nil
	}
	feed := sink.Nodes()
	return []func(){w.start(&source[*resource.Node]{
		resource: corev1.SchemeGroupVersion.WithResource("nodes"), informers: nodeInformers{}, decode: resource.DecodeNode, feed: feed,
	}), feed.Close}
}

type nodeInformers struct{}

func (nodeInformers) newCarrier() carrier { return &corev1.Node{} }

func (nodeInformers) newInformer(client leanClient, _ schema.GroupVersionResource, _ string) cache.SharedIndexInformer {
	return coreinformers.NewNodeInformer(clientset{lean: client}, 0, nil)
}

func (c coreClient) Nodes() coreclient.NodeInterface { return nodeClient{lean: c.lean} }

type nodeClient struct {
	coreclient.NodeInterface
	lean leanClient
}

func (c nodeClient) List(ctx context.Context, _ metav1.ListOptions) (*corev1.NodeList, error) {
	list := &corev1.NodeList{}
	return list, c.lean.List(ctx, list)
}

func (c nodeClient) Watch(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
	return c.lean.Watch(ctx, options)
}
