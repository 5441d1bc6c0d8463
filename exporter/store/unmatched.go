package store

import (
	"maps"
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
)

// Unmatched returns a sentence for each entry of the config file that matches nothing in the fleet, once that is synced.
func (s *Store) Unmatched() []string {
	if !s.Ready() {
		return nil
	}
	var watched []catalog.GroupKind
	scopes := map[catalog.Scope]struct{}{}
	s.change(func(resource.Time) {
		for _, w := range s.watches() {
			watched = append(watched, w.GroupKind)
		}
		for n := range s.fleet.Graph.All() {
			scopes[diagnose.Scope(n)] = struct{}{}
		}
	})
	return s.options.Catalog.Unmatched(watched, slices.Collect(maps.Keys(scopes)))
}
