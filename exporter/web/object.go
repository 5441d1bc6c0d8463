package web

import (
	"slices"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/redact"
)

// objectView is all that is known of the one object that a query names. Its Finding is never an inhibited symptom.
type objectView struct {
	*explain.Tree
	ClusterName string `json:"cluster_name"`
	Pool        string `json:"pool"`
	// BelongsTo has the widest first.
	BelongsTo []explain.Object `json:"belongs_to"`
	// Symptoms raise no alert: something inhibits them, or the finding is worse.
	Symptoms []explain.Finding `json:"symptoms"`
	Mistakes []string          `json:"mistakes,omitempty"`
}

// object returns nil unless the query names just one object.
func (a *answer) object() *objectView {
	m, single := a.subject()
	if !single {
		return nil
	}
	v := &objectView{
		Tree: explain.Describe(m.Object, a.mask), ClusterName: m.Cluster, Pool: m.pool,
		BelongsTo: []explain.Object{}, Symptoms: []explain.Finding{},
	}
	v.Running = a.summary(m).Running
	for _, ancestor := range slices.Backward(a.ancestors) {
		v.BelongsTo = append(v.BelongsTo, explain.Summary(ancestor.Object).Object)
	}
	// An annotation on its pool or Cluster would have retimed it too.
	for _, holder := range append([]member{m}, a.ancestors...) {
		v.Mistakes = append(v.Mistakes, mistakesOf(holder)...)
	}
	if own := a.on(m, a.Findings); len(own) > 0 {
		v.Finding = &own[0]
	}
	v.Symptoms = append(append(v.Symptoms, a.on(m, a.Inhibited)...), a.on(m, a.Outranked)...)
	return v
}

// on returns those of the findings that are on an object, worst first.
func (a *answer) on(m member, findings []*diagnose.Finding) []explain.Finding {
	var own []*diagnose.Finding
	for _, f := range findings {
		if f.Object == m.Object {
			own = append(own, f)
		}
	}
	slices.SortFunc(own, func(x, y *diagnose.Finding) int { return diagnose.WorstFirst(x, y, a.At) })
	return convert(own, a.describe)
}

// verdict speaks of the object's own finding, unless one around it is worse or it has none.
func (v *objectView) verdict(around verdict, t tally) verdict {
	f := v.Finding
	switch {
	case f != nil && f.Due && t.due() == 1:
		return verdict{around.Tone, f.Alert + " is due"}
	case f != nil && !f.Due && t.Total() == 1:
		return verdict{around.Tone, f.Alert + " is not due yet"}
	case f == nil && len(v.Symptoms) > 0 && v.Symptoms[0].Cause != nil && *v.Symptoms[0].Cause != v.Object:
		around.Text = "Held up by " + v.Symptoms[0].Cause.Kind + " " + v.Symptoms[0].Cause.Name
	case around.Tone == "ok" && (v.State != "ok" || len(v.Symptoms) > 0):
		around.Text = "No finding, but its state is " + v.State
	default:
		return around
	}
	if around.Tone == "ok" {
		around.Tone = "unknown"
	}
	return around
}

// mistakesOf describes the object's retiming annotations that cannot be read.
func mistakesOf(m member) (mistakes []string) {
	if m.Team != nil {
		for _, mistake := range m.Team.Mistakes {
			mistakes = append(mistakes, explain.Title(m.Object)+": "+redact.Secrets(mistake))
		}
	}
	return mistakes
}
