package faults

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

// outage is what must hold around any break between the exporter and the API server.
type outage struct {
	cluster   *cluster.Cluster
	namespace string // the test's own
	begin     func()
	end       func()
	// witness, if there is one, is a second replica that stays connected.
	witness *cluster.Exporter
}

func (o outage) run(t *testing.T, e *cluster.Exporter) {
	c, ns := o.cluster, o.namespace
	has := func(count int, name string, pairs ...string) ct.Check {
		return ct.Count(count, ct.Status, append(pairs, "namespace", ns, "name", name)...)
	}
	// Two drains fall due after the exporter must have noticed the outage. One
	// of them ends before that, unseen.
	dueAt := time.Now().Add(noticeWithin + 10*time.Second)
	finishes := ct.DrainingMachine(ns, "finishes", dueAt, "")
	put(t, c, ct.Machine(ns, "changes"), finishes,
		ct.DrainingMachine(ns, "overdue", time.Now().Add(-time.Hour), ""),
		ct.DrainingMachine(ns, "sticks", dueAt, ""))
	ct.Await(t, e, ct.Patience, everyWatch(1), has(1, "sticks"), due(true, ns, "overdue"))

	o.begin()
	ct.Await(t, e, noticeWithin, everyWatch(0))
	ct.Must(t, c.Delete(t.Context(), finishes.JSON()))
	put(t, c, ct.Machine(ns, "appears"), ct.Machine(ns, "changes", ct.Condition("Ready", "False", "NotReady", "")))

	for end := dueAt.Add(3 * time.Second); time.Now().Before(end); {
		time.Sleep(min(time.Second, time.Until(end)))
		ct.Expect(t, e, everyWatch(0),
			has(1, "finishes"), has(1, "changes", "status", "True"), has(0, "appears"),
			due(true, ns, "overdue"), due(false, ns, "sticks"), due(false, ns, "finishes"))
		ct.Page(t, e, "/livez", http.StatusOK)
		ct.Page(t, e, "/readyz", http.StatusOK)
	}
	if o.witness != nil {
		ct.Expect(t, o.witness, everyWatch(1), due(true, ns, "overdue"), due(true, ns, "sticks"), has(0, "finishes"))
	}

	o.end()
	// The drain that has finished is not due even for one scrape of the recovery.
	neverFalsely := always(t, due(false, ns, "finishes"))
	ct.Await(t, e, recoverWithin, neverFalsely, everyWatch(1),
		has(0, "finishes"), has(1, "changes", "status", "False"), has(1, "appears"),
		due(true, ns, "overdue"), ct.Count(1, ct.FindingDue, "namespace", ns, "name", "sticks"))

	// Whoever reads the log learns that it is over, and is not flooded.
	ct.Must(t, cluster.Eventually(t.Context(), 5*time.Second, func() error {
		lines := slices.DeleteFunc(ct.LogLines(e), func(line string) bool { return strings.Contains(line, `msg="Finding `) })
		if len(lines) > 30 || !strings.Contains(lines[len(lines)-1], "again") {
			return fmt.Errorf("want a short log that ends with the recovery, got %d lines", len(lines))
		}
		return nil
	}))
}
