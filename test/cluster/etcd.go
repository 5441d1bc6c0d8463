package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"path"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/server/v3/embed"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func startEtcd(ctx context.Context, dir string) (*embed.Etcd, error) {
	anyPort := []url.URL{{Scheme: "http", Host: "127.0.0.1:0"}}
	config := embed.NewConfig()
	config.Dir = dir
	config.ListenClientUrls, config.AdvertiseClientUrls = anyPort, anyPort
	config.ListenPeerUrls, config.AdvertisePeerUrls = anyPort, anyPort
	config.InitialCluster = config.InitialClusterFromName(config.Name)
	config.EnableGRPCGateway = false
	config.UnsafeNoFsync = true
	config.QuotaBackendBytes = 8 << 30
	config.MaxRequestBytes = 8 << 20
	config.LogLevel = "fatal"
	etcd, err := embed.StartEtcd(config)
	if err != nil {
		return nil, err
	}
	select {
	case <-etcd.Server.ReadyNotify():
		return etcd, nil
	case <-ctx.Done():
		etcd.Close()
		return nil, ctx.Err()
	}
}

// Put writes whole JSON objects straight into etcd, in order. They skip
// validation, so they can have any status, uid, creation or deletion time, and
// need no Namespace. Each is a core Event or of a kind that InstallCRDs has
// installed, in its storage version.
func (c *Cluster) Put(ctx context.Context, objects ...[]byte) error {
	for _, object := range objects {
		key, err := c.keyOf(object)
		if err != nil {
			return err
		}
		if _, err := c.etcd.Server.Put(ctx, &etcdserverpb.PutRequest{Key: key, Value: object}); err != nil {
			return fmt.Errorf("writing %s: %w", key, err)
		}
	}
	return nil
}

// Load is Put for many objects: faster, and in no order. It uses no
// transactions, since objects that share a resourceVersion can be lost to a watch.
func (c *Cluster) Load(ctx context.Context, objects [][]byte) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(64)
	for _, object := range objects {
		group.Go(func() error { return c.Put(ctx, object) })
	}
	return group.Wait()
}

// Delete removes objects from etcd at once, whatever their finalizers. It reads
// only their apiVersion, kind, namespace and name.
func (c *Cluster) Delete(ctx context.Context, objects ...[]byte) error {
	for _, object := range objects {
		key, err := c.keyOf(object)
		if err != nil {
			return err
		}
		if _, err := c.etcd.Server.DeleteRange(ctx, &etcdserverpb.DeleteRangeRequest{Key: key}); err != nil {
			return fmt.Errorf("deleting %s: %w", key, err)
		}
	}
	return nil
}

func (c *Cluster) keyOf(object []byte) ([]byte, error) {
	var head struct {
		metav1.TypeMeta
		Metadata struct{ Namespace, Name string }
	}
	if err := json.Unmarshal(object, &head); err != nil {
		return nil, fmt.Errorf("reading the object %.80q: %w", object, err)
	}
	kind := head.GroupVersionKind().GroupKind()
	c.mu.RLock()
	plural, known := c.plurals[kind]
	c.mu.RUnlock()
	if kind == (schema.GroupKind{Kind: "Event"}) {
		plural, known = "events", true
	}
	if !known {
		return nil, fmt.Errorf("no CRD was installed for %s", kind)
	}
	return []byte(path.Join("/registry", kind.Group, plural, head.Metadata.Namespace, head.Metadata.Name)), nil
}

func (c *Cluster) deleteAll(ctx context.Context, group, plural string) error {
	folder := path.Join("/registry", group, plural)
	// "0" is the byte after "/".
	_, err := c.etcd.Server.DeleteRange(ctx, &etcdserverpb.DeleteRangeRequest{Key: []byte(folder + "/"), RangeEnd: []byte(folder + "0")})
	return err
}
