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

// Subject returns the NodePool for which an Event about a NodeClaim is evidence. The claim itself is often gone.
func Subject(claim resource.Key) resource.Key {
	return poolKey(claim.Kind.Value().Group, claim.Name[:max(len(claim.Name)-randomLength, 0)])
}

func poolKey(group, stem string) resource.Key {
	return resource.Key{Kind: catalog.GroupKind{Group: group, Kind: "NodePool"}.ID(), Name: strings.TrimSuffix(stem[:min(len(stem), longestStem)], "-")}
}

// claimEvents returns the Events of a signal about a pool's claims, present or gone, the latest last.
func claimEvents(v *diagnose.View, pool *graph.Node, signal catalog.Signal) []*resource.Event {
	events := history.Facts[*resource.Event](v.History, poolKey(pool.Object.Kind.Group, pool.Object.Name+"-"))
	if len(events) == 0 {
		return nil
	}
	claims := v.Catalog.Kind(events[0].About.Kind.Value())
	events = slices.DeleteFunc(events, func(e *resource.Event) bool {
		return claims.EventSignal(e.Reason, e.Message) != signal || !history.Believable(e.Last, v.Now)
	})
	slices.SortStableFunc(events, func(a, b *resource.Event) int { return int(a.Last - b.Last) })
	return events
}
