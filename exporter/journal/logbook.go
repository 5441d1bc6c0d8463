package journal

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync/atomic"

	"kube-condition-exporter/exporter/redact"
	"kube-condition-exporter/exporter/resource"
)

// event is what a line tells of.
type event int

const (
	began event = iota
	fellDue
	ended
	events
)

func (e event) String() string {
	return [events]string{began: "Finding began", fellDue: "Finding fell due", ended: "Finding ended"}[e]
}

const (
	// criticalBacklog is how many critical lines may wait for a later step. Those of other ranks do not wait.
	criticalBacklog = 20_000
	// batchesInFlight is how many steps' lines may wait for a log that blocks.
	batchesInFlight = 8
)

func (r rank) linesPerStep() int {
	return [ranks]int{routine: 100, warning: 200, critical: 500}[r]
}

type line struct {
	Entry
	event  event
	at     resource.Time
	serial uint64
}

// logbook writes a bounded number of lines for each step, on goroutines of its own.
type logbook struct {
	logger     *slog.Logger
	labelNames []string

	waiting [ranks][]line
	serial  uint64
	leftOut [events]int

	inFlight atomic.Int32
	written  chan struct{} // closed once the latest batch is out
}

func newLogbook(logger *slog.Logger, labelNames []string) *logbook {
	l := &logbook{logger: logger, labelNames: labelNames, written: make(chan struct{})}
	close(l.written)
	return l
}

func (l *logbook) add(what event, e *Entry, at resource.Time) {
	r := e.rank()
	room := r.linesPerStep()
	if e.Alert.Critical() {
		r, room = critical, criticalBacklog
	}
	if len(l.waiting[r]) == room {
		l.leftOut[what]++
		return
	}
	l.serial++
	l.waiting[r] = append(l.waiting[r], line{*e, what, at, l.serial})
}

// flush hands a step's lines to a goroutine, which writes them after those of the step before.
func (l *logbook) flush() {
	if l.inFlight.Load() == batchesInFlight {
		return
	}
	var batch []line
	for r, waiting := range l.waiting {
		n := min(len(waiting), rank(r).linesPerStep())
		batch, l.waiting[r] = append(batch, waiting[:n]...), append([]line(nil), waiting[n:]...)
	}
	leftOut := l.leftOut
	l.leftOut = [events]int{}
	if len(batch) == 0 || !l.logger.Enabled(context.Background(), slog.LevelInfo) {
		return
	}
	before, written := l.written, make(chan struct{})
	l.written = written
	l.inFlight.Add(1)
	go func() {
		defer close(written)
		defer l.inFlight.Add(-1)
		<-before
		l.write(batch, leftOut)
	}()
}

func (l *logbook) write(batch []line, leftOut [events]int) {
	slices.SortFunc(batch, func(a, b line) int { return cmp.Compare(a.serial, b.serial) })
	for i := range batch {
		l.logger.LogAttrs(context.Background(), slog.LevelInfo, batch[i].event.String(), l.attrs(&batch[i])...)
	}
	if leftOut != [events]int{} {
		l.logger.Info("Finding lines were left out", "began", leftOut[began], "fell_due", leftOut[fellDue], "ended", leftOut[ended])
	}
}

// attrs uses the metrics' label names, and leaves out what is empty.
func (l *logbook) attrs(e *line) (attrs []slog.Attr) {
	text := func(to []slog.Attr, pairs ...string) []slog.Attr {
		for pair := range slices.Chunk(pairs, 2) {
			if pair[1] != "" {
				to = append(to, slog.String(pair[0], pair[1]))
			}
		}
		return to
	}
	attrs = text(attrs,
		"alert", e.Alert.Name, "severity", string(e.Alert.Severity), "activity", e.Alert.Activity, "state", e.State.String(),
		"group", e.Kind.Group, "kind", e.Kind.Kind, "namespace", e.Namespace, "name", e.Name,
		"cluster_name", e.Cluster, "pool", e.Pool, "node_name", e.NodeName)
	var labels []slog.Attr
	for i, value := range e.Labels {
		labels = text(labels, l.labelNames[i], value)
	}
	attrs = append(attrs, slog.GroupAttrs("labels", labels...), slog.Time("at", e.at.UTC()), slog.Time("since", e.Onset.At.UTC()))
	if !e.Onset.Known {
		attrs = append(attrs, slog.Bool("undated", true))
	}
	if e.Due != 0 {
		attrs = append(attrs, slog.Time("due_at", e.Due.UTC()))
	}
	if e.Ending != nil {
		attrs = text(attrs, "outcome", string(e.Outcome), "successor", e.Successor)
		attrs = append(attrs, slog.Bool("was_due", e.Due != 0), slog.Int64("duration_seconds", int64(max(e.Ended-e.Onset.At, 0))))
	}
	return text(attrs, "reason", e.Reason, "message", redact.Label(e.Message))
}
