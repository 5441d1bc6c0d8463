package karpenter

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// round is the longest between two tries: the 3 minutes for which Karpenter avoids an offering, and a little.
	round = 3*time.Minute + 30*time.Second
	// shortageGap is the longest silence within one shortage.
	shortageGap = 2 * round
	// fallbackTakes is how long a pool may need to launch another type after an error.
	fallbackTakes = time.Minute
)

// Capacity covers a NodePool whose claims keep failing for lack of capacity. Each
// lives for seconds and leaves only an Event. A pool that falls back to another
// type has as many of those, so only errors with no launch since count.
func Capacity(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if n.Role() != catalog.NodePool {
		return nil
	}
	errors := slices.DeleteFunc(claimEvents(v, n, catalog.NoCapacity), func(e *resource.Event) bool { return v.Now.Sub(e.Last) < fallbackTakes })
	if len(errors) == 0 {
		return nil
	}
	latest := errors[len(errors)-1]
	if v.Now.Sub(latest.Last) > shortageGap+fallbackTakes {
		return nil
	}
	launched, first := lastLaunch(v, n), latest
	if launched >= latest.Last {
		return nil
	}
	for _, earlier := range slices.Backward(errors) {
		if earlier.Last <= launched || first.Last.Sub(earlier.Last) > shortageGap {
			break
		}
		first = earlier
	}
	s := diagnose.Symptom{Alert: catalog.ProvisioningFailed, State: catalog.Failed, Signal: catalog.NoCapacity, Onset: diagnose.Since(first.Last)}
	s.Reason, s.Message = latest.Reason, "No node can be launched: "+strings.TrimPrefix(latest.Message, "NodeClaim "+latest.About.Name+" event: ")
	s.Command = eventsCommand("reason=" + latest.Reason)
	if began := min(first.Last, cmp.Or(v.Track(n, &s).Onset.At, first.Last)); latest.Last.Add(round) < began.Add(v.Threshold(n, s.Alert)) {
		s.Delays = []diagnose.Delay{{Until: latest.Last.Add(shortageGap + diagnose.NotYet), Why: "only a further error would show that it lasts"}}
	}
	return []diagnose.Symptom{s}
}

// lastLaunch returns when a claim of the pool last got an instance, or else when the pool was made.
func lastLaunch(v *diagnose.View, pool *graph.Node) resource.Time {
	at := max(pool.Object.Created, last(cmp.Or(v.History.Memory(pool).Members, &history.Members{}).Joins))
	for _, claim := range pool.Children() {
		at = max(at, claim.Object.Condition("Launched").When("True"))
	}
	return at
}

// eventsCommand lists Events about Karpenter's objects, which have no namespace of their own.
func eventsCommand(selector string) string {
	return "kubectl get events -n default --field-selector " + diagnose.Quote(selector)
}
