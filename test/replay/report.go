package replay

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/prometheus/model/labels"
)

// Report tells what happened, for whoever has to find out why a story failed:
// the alerts, and then each object's finding as each pod exported it.
func (r *Replay) Report(ctx context.Context, alerts []Alert) (string, error) {
	var report strings.Builder
	fmt.Fprintln(&report, "alerts:")
	for _, alert := range alerts {
		end := "the end"
		if alert.Resolved != 0 {
			end = alert.Resolved.String()
		}
		fmt.Fprintf(&report, "  %v to %s  %s  pool=%q cluster_name=%q\n",
			alert.Fired, end, alert.title(), alert.Labels.Get("pool"), alert.Labels.Get("cluster_name"))
		alert.Annotations[0].Range(func(a labels.Label) { fmt.Fprintf(&report, "      %s: %.300q\n", a.Name, a.Value) })
	}

	// At these moments every replica has been scraped once more.
	const first = scrapeInterval - time.Second
	matrix, err := r.QueryRange(ctx, `{__name__=~"kube_condition_finding_.+"}`, Time(first), Time(r.length), scrapeInterval)
	if err != nil {
		return "", err
	}
	histories := map[string]map[time.Duration]string{}
	for _, series := range matrix {
		subject := objectOf(series.Metric) + ", by " + series.Metric.Get("pod")
		if histories[subject] == nil {
			histories[subject] = map[time.Duration]string{}
		}
		for _, point := range series.Floats {
			at := time.UnixMilli(point.T).Sub(Time(first))
			histories[subject][at] += describe(series.Metric, point.F)
		}
	}
	fmt.Fprintln(&report, "findings:")
	for _, subject := range slices.Sorted(maps.Keys(histories)) {
		fmt.Fprintf(&report, "  %s\n", subject)
		report.WriteString(changes(histories[subject], r.length-first))
	}
	return report.String(), nil
}

// changes lists the moments at which a history changes. Of a due time that
// slides at every scrape it gives only the first and the last.
func changes(history map[time.Duration]string, end time.Duration) string {
	due := regexp.MustCompile(`due=\S+`)
	slides := func(at time.Duration) bool {
		before, after := history[at-scrapeInterval], history[at]
		return before != after && due.ReplaceAllString(before, "") == due.ReplaceAllString(after, "")
	}
	var lines strings.Builder
	for at := time.Duration(0); at <= end; at += scrapeInterval {
		midSlide := slides(at-scrapeInterval) && slides(at) && slides(at+scrapeInterval)
		if history[at] != history[at-scrapeInterval] && !midSlide {
			fmt.Fprintf(&lines, "    %9v %s\n", at, cmp.Or(history[at], " none"))
		}
	}
	return lines.String()
}

func describe(series labels.Labels, value float64) string {
	moment := time.Unix(int64(value), 0).Sub(Time(0))
	switch name := strings.TrimPrefix(series.Get("__name__"), "kube_condition_finding_"); name {
	case "due_timestamp_seconds":
		return fmt.Sprintf(" %s/%s due=%v", series.Get("activity"), series.Get("state"), moment)
	case "since_timestamp_seconds":
		return fmt.Sprintf(" since=%v", moment)
	case "info":
		return fmt.Sprintf(" %s:%s %.70q", series.Get("condition"), series.Get("reason"), series.Get("message"))
	default:
		return fmt.Sprintf(" %s=%v", name, value)
	}
}
