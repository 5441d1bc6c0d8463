package store

import (
	"iter"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
)

// Unmatched returns a sentence for each entry of the config file that matches nothing in the fleet. It walks
// the fleet under the lock, so a reader that has the objects already asks its View.
func (s *Store) Unmatched() (sentences []string) {
	s.Read(func(held *fleet.Fleet, view View) { sentences = view.Unmatched(s.options.Catalog, held.Graph.All()) })
	return sentences
}

// Unmatched returns a sentence for each entry of the config file that matches none of the view's kinds, or none of some objects.
func (v View) Unmatched(known *catalog.Catalog, objects iter.Seq[*graph.Node]) []string {
	var watched []catalog.GroupKind
	for _, w := range v.Watches {
		watched = append(watched, w.GroupKind)
	}
	return known.Unmatched(watched, func(yield func(catalog.Scope) bool) {
		for n := range objects {
			if !yield(diagnose.Scope(n)) {
				return
			}
		}
	})
}
