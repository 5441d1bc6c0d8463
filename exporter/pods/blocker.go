package pods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/diagnose/karpenter"
	"kube-condition-exporter/exporter/resource"
)

// mostNamed keeps the message within a label's length.
const mostNamed = 3

// blocker says why the awaited Pods stay. The budgets are by namespace.
func blocker(awaited []pod, budgets map[string][]budget, now resource.Time) karpenter.Blocker {
	// A Pod that is terminating will go by itself, so it comes last.
	var held, leaving []karpenter.Blocker
	for _, p := range awaited {
		if deleted := p.Metadata.DeletionTimestamp; deleted != nil {
			leaving = append(leaving, karpenter.Blocker{
				Reason: "PodTerminating", Message: fmt.Sprintf("Pod %s is terminating, and its grace period runs until %s", p, deleted.UTC().Format(time.RFC3339)),
			})
		} else if b := whatKeeps(p, selecting(budgets[p.Metadata.Namespace], p), now); b.Reason != "" {
			held = append(held, b)
		}
	}
	found := slices.Concat(held, leaving)
	switch {
	case len(found) > 0:
		return karpenter.Blocker{Reason: found[0].Reason, Message: enumerate(found, "; ", func(b karpenter.Blocker) string { return b.Message })}
	case len(awaited) > 0:
		return karpenter.Blocker{Reason: "PodsRemain", Message: "No budget or annotation is known to keep the Pods that the drain waits for: " + enumerate(awaited, ", ", pod.String)}
	}
	return karpenter.Blocker{}
}

// whatKeeps names both an annotation and a budget, since each is enough, and Karpenter 0.37 heeds only the budget.
func whatKeeps(p pod, budgets []budget, now resource.Time) (b karpenter.Blocker) {
	var clauses []string
	add := func(reason, format string, args ...any) {
		b.Reason, clauses = cmp.Or(b.Reason, reason), append(clauses, fmt.Sprintf(format, args...))
	}
	if p.optedOut(now) {
		add("DoNotDisrupt", "has the annotation karpenter.sh/do-not-disrupt")
	}
	switch {
	case len(budgets) > 1:
		add("MultipleBudgets", "is selected by more than one PodDisruptionBudget (%s), which makes every eviction fail", enumerate(budgets, ", ", budget.String))
	case len(budgets) == 0 || budgets[0].spares(p):
	case budgets[0].Status.ObservedGeneration < budgets[0].Metadata.Generation:
		add("DisruptionBudget", "is kept by the PodDisruptionBudget %s, whose status is out of date", budgets[0])
	case budgets[0].Status.DisruptionsAllowed <= 0:
		status := budgets[0].Status
		add("DisruptionBudget", "is kept by the PodDisruptionBudget %s, which allows no disruption (%d healthy, %d needed)", budgets[0], status.CurrentHealthy, status.DesiredHealthy)
	}
	b.Message = fmt.Sprintf("Pod %s %s", p, strings.Join(clauses, ", and "))
	return b
}

func enumerate[T any](items []T, separator string, word func(T) string) string {
	var words []string
	for _, item := range items[:min(len(items), mostNamed)] {
		words = append(words, word(item))
	}
	if more := len(items) - mostNamed; more > 0 {
		words = append(words, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(words, separator)
}
