package watch

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kube-condition-exporter/exporter/catalog"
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
	var root struct {
		typeMeta
		Groups []metav1.APIGroup
	}
	if err := w.get(ctx, "/apis", &root); err != nil {
		return nil, err
	}
	served := map[string]servedKind{}
	for _, group := range root.Groups {
		if !w.Decoding.Catalog.MayWatchGroup(group.Name) {
			continue
		}
		for _, version := range group.Versions { // the preferred one comes first
			var list struct {
				typeMeta
				Resources []metav1.APIResource
			}
			if err := w.get(ctx, "/apis/"+version.GroupVersion, &list); err != nil {
				return nil, err
			}
			for _, r := range list.Resources {
				gk, name := catalog.GroupKind{Group: group.Name, Kind: r.Kind}, r.Name+"."+group.Name
				// Discovery shows no schema. A status is the nearest sign of conditions.
				hasStatus := slices.ContainsFunc(list.Resources, func(sub metav1.APIResource) bool { return sub.Name == r.Name+"/status" })
				_, found := served[name]
				if hasStatus && w.Decoding.Catalog.Watches(gk) && (!found || r.StorageVersionHash == storageVersionHash(gk, version.Version)) {
					served[name] = servedKind{gk, version.Version, r.Name, r.Namespaced}
				}
			}
		}
	}
	return served, nil
}

// storageVersionHash is how the API server names a storage version in discovery.
// Should that change, the preferred version is watched.
func storageVersionHash(gk catalog.GroupKind, version string) string {
	sum := sha256.Sum256([]byte(gk.Group + "/" + version + "/" + gk.Kind))
	return base64.StdEncoding.EncodeToString(sum[:8])
}
