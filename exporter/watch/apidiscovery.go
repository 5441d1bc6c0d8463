package watch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const discoveryInterval = 30 * time.Second

// pollDiscovery finds kinds with no right to read CRDs: every account may read
// the API's discovery documents, but cannot watch them.
func (w *watcher) pollDiscovery(ctx context.Context) {
	var (
		failure  *reported
		previous = map[string]servedKind{}
	)
	for {
		served, err := w.readDiscovery(ctx)
		pause := max(retryPause, retryAfter(err))
		if err == nil {
			// A server that is starting lists too few kinds, so one must be missing twice to go.
			maps.Copy(previous, served)
			w.follow(previous)
			previous, pause = served, discoveryInterval
		}
		failure = w.noteDiscovery(ctx, failure, err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (w *watcher) readDiscovery(ctx context.Context) (map[string]servedKind, error) {
	served := map[string]servedKind{}
	return served, w.discoverWatched(ctx, func(kind servedKind, r metav1.APIResource) {
		name := r.Name + "." + kind.Group
		if _, found := served[name]; !found || r.StorageVersionHash == storageVersionHash(kind.GroupKind, kind.version) {
			served[name] = kind
		}
	})
}

// KindsByName returns the watched kinds that the API server knows, by their plurals and short names.
func KindsByName(ctx context.Context, config *rest.Config, known *catalog.Catalog) (map[string]catalog.GroupKind, error) {
	w, err := newWatcher(config, Options{Decoding: resource.Options{Catalog: known}}, nil)
	if err != nil {
		return nil, err
	}
	kinds := map[string]catalog.GroupKind{}
	return kinds, w.discoverWatched(ctx, func(kind servedKind, r metav1.APIResource) {
		for _, name := range append(r.ShortNames, r.Name) {
			kinds[name] = cmp.Or(kinds[name], kind.GroupKind)
		}
	})
}

// discoverWatched visits each version of each watched kind, the preferred one first.
func (w *watcher) discoverWatched(ctx context.Context, visit func(servedKind, metav1.APIResource)) error {
	var root struct {
		typeMeta
		Groups []metav1.APIGroup
	}
	if err := w.get(ctx, "/apis", &root); err != nil {
		return err
	}
	for _, group := range root.Groups {
		if !w.Decoding.Catalog.MayWatchGroup(group.Name) {
			continue
		}
		for _, version := range group.Versions {
			var list struct {
				typeMeta
				Resources []metav1.APIResource
			}
			if err := w.get(ctx, "/apis/"+version.GroupVersion, &list); err != nil {
				return err
			}
			for _, r := range list.Resources {
				// Discovery shows no schema. A status is the nearest sign of conditions.
				hasStatus := slices.ContainsFunc(list.Resources, func(sub metav1.APIResource) bool { return sub.Name == r.Name+"/status" })
				if gk := (catalog.GroupKind{Group: group.Name, Kind: r.Kind}); hasStatus && w.Decoding.Catalog.Watches(gk) {
					visit(servedKind{gk, version.Version, r.Name, r.Namespaced}, r)
				}
			}
		}
	}
	return nil
}

// storageVersionHash is how the API server names a storage version in discovery.
// Should that change, the preferred version is watched.
func storageVersionHash(gk catalog.GroupKind, version string) string {
	sum := sha256.Sum256([]byte(gk.Group + "/" + version + "/" + gk.Kind))
	return base64.StdEncoding.EncodeToString(sum[:8])
}
