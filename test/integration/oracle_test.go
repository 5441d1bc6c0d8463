package integration

import (
	"encoding/json"
	"maps"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// This file reads an object as docs/metrics.md describes, with none of the exporter's code.

type condition struct {
	Type, Status, Reason, Severity string
	LastTransitionTime             time.Time
}

type conditionList struct{ Conditions []condition }

type object struct {
	metav1.TypeMeta
	Metadata struct{ Namespace, Name string }
	Status   struct {
		Conditions []condition
		V1Beta2    conditionList
		Deprecated struct{ V1Beta1 conditionList }
	}
}

// conditions merges the object's lists, from the oldest to the newest.
func (o object) conditions() map[string]condition {
	merged := map[string]condition{}
	for _, list := range [][]condition{o.Status.Deprecated.V1Beta1.Conditions, o.Status.Conditions, o.Status.V1Beta2.Conditions} {
		for _, newer := range list {
			if older := merged[newer.Type]; older.Status == "False" && newer.Status == "False" {
				newer.Severity = older.Severity
			}
			merged[newer.Type] = newer
		}
	}
	return merged
}

// seriesOf returns what a scrape must say of an object, less the labels that withoutVerdicts drops.
func seriesOf(text []byte) (cluster.Scrape, error) {
	var o object
	if err := json.Unmarshal(text, &o); err != nil {
		return nil, err
	}
	var series cluster.Scrape
	add := func(metric string, value float64, extra map[string]string) {
		labels := map[string]string{"group": o.GroupVersionKind().Group, "kind": o.Kind, "namespace": o.Metadata.Namespace, "name": o.Metadata.Name}
		maps.Copy(labels, extra)
		series = append(series, cluster.Sample{Name: metric, Labels: labels, Value: value})
	}
	add(ct.ObjectState, 1, nil)
	for _, c := range o.conditions() {
		reason, _, _ := strings.Cut(c.Reason, " @ ")
		add(ct.Status, 1, map[string]string{"condition": c.Type, "status": c.Status, "reason": reason, "condition_severity": c.Severity})
		if !c.LastTransitionTime.IsZero() {
			add(ct.LastTransition, float64(c.LastTransitionTime.Unix()), map[string]string{"condition": c.Type})
		}
	}
	return series, nil
}

// withoutVerdicts returns the per-object series, less the labels that the exporter infers.
func withoutVerdicts(scrape cluster.Scrape) cluster.Scrape {
	var series cluster.Scrape
	for _, metric := range []string{ct.ObjectState, ct.Status, ct.LastTransition} {
		for _, sample := range scrape.Select(metric) {
			sample.Labels = maps.Clone(sample.Labels)
			for _, inferred := range []string{"state", "pool", "cluster_name"} {
				delete(sample.Labels, inferred)
			}
			series = append(series, sample)
		}
	}
	return series
}
