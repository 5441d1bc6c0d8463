package karpenter

import (
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// The API server names a claim by its pool's name and a dash, cut to a length, and some random characters.
const (
	longestStem  = 58
	randomLength = 5
)

var (
	poolKind  = catalog.GroupKind{Group: "karpenter.sh", Kind: "NodePool"}.ID()
	claimKind = &diagnose.Index[*catalog.Kind]{Build: func(v *diagnose.View) *catalog.Kind {
		return v.Catalog.Kind(catalog.GroupKind{Group: "karpenter.sh", Kind: "NodeClaim"})
	}}
)

// Subject returns the NodePool for which an Event about a NodeClaim is evidence. The claim itself is often gone.
func Subject(claim resource.Key) resource.Key {
	return poolKey(claim.Name[:max(len(claim.Name)-randomLength, 0)])
}

func poolKey(stem string) resource.Key {
	return resource.Key{Kind: poolKind, Name: strings.TrimSuffix(stem[:min(len(stem), longestStem)], "-")}
}

// claimEvents returns the Events with one of the signals about a pool's claims, present or gone, the latest last.
func claimEvents(v *diagnose.View, pool *graph.Node, signals ...catalog.Signal) []*resource.Event {
	events := history.Facts[*resource.Event](v.History, poolKey(pool.Object.Name+"-"))
	if len(events) == 0 {
		return nil
	}
	claims := claimKind.Of(v)
	events = slices.DeleteFunc(events, func(e *resource.Event) bool {
		return !slices.Contains(signals, claims.EventSignal(e.Reason, e.Message)) || !history.Believable(e.Last, v.Now)
	})
	slices.SortStableFunc(events, func(a, b *resource.Event) int { return int(a.Last - b.Last) })
	return events
}
