package aws

import (
	"sync"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// How often an object is visited. In a large fleet an idle one waits longer, for its turn.
const (
	runningInterval = history.Step
	busyInterval    = time.Minute
	idleInterval    = 2 * time.Minute
	// busyAfterEdit covers CAPA's resync, within which it submits an edit.
	busyAfterEdit = 15 * time.Minute
)

// identity is what an answer is about. If any of it changes, all is asked anew.
type identity struct {
	key     resource.Key
	uid     uint64
	place   capa.Place
	account *account
}

// edit is all that can make CAPA submit an update, or shows that it has.
type edit struct {
	generation int64
	version    resource.Minor
	replicas   resource.Count
	template   string
	submitted  resource.Time
}

// subject is an object that AWS is asked about.
type subject struct {
	identity

	// The plan.
	edit                        edit
	editedAt, visitedAt         resource.Time
	troubled, deleting, running bool
	visiting                    bool
	fault                       fault

	// known belongs to the visit.
	known known

	telling  sync.Mutex
	answered bool
}

func newSubject(id identity, n *graph.Node) *subject {
	return &subject{identity: id, edit: specOf(n), known: known{attempts: map[string]*capa.Attempt{}}}
}

func specOf(n *graph.Node) edit {
	e := edit{generation: n.Object.AWS.Generation, template: n.Object.Scale.Template}
	if pool := n.Owner(); pool.Role() == catalog.MachinePool {
		if e.version = pool.Object.Scale.Wanted; !pool.Object.Scale.Autoscaled {
			e.replicas = pool.Object.Scale.Desired
		}
	}
	return e
}

// note takes in how the object stands in the cluster.
func (s *subject) note(n *graph.Node, h *history.History, troubled bool, now resource.Time) {
	e := specOf(n)
	e.submitted = s.edit.submitted
	for _, submission := range h.Memory(n).Occurred(catalog.UpdateSubmitted, catalog.Informs) {
		e.submitted = max(e.submitted, submission.At)
	}
	if e != s.edit {
		s.edit, s.editedAt = e, now
	}
	s.troubled, s.deleting = troubled, n.Object.Deletion != nil
}

func (s *subject) interval(now resource.Time) time.Duration {
	switch {
	case s.running, s.deleting: // CAPA answers DELETE_FAILED by deleting again at once
		return runningInterval
	case s.troubled, now.Sub(s.editedAt) < busyAfterEdit:
		return busyInterval
	}
	return idleInterval
}

// isDue also holds if the clock was set back.
func (s *subject) isDue(now resource.Time) bool {
	return !s.visiting && now.Sub(s.visitedAt).Abs() >= s.interval(now)
}

// needsCloseLook reports whether a nodegroup may have changed although it has no new update.
func (s *subject) needsCloseLook() bool { return s.troubled || s.deleting }

// tell passes an answer on. Word that there is none yet never follows one.
func (s *subject) tell(sink evidence.Sink, answer *capa.Answer) {
	s.telling.Lock()
	defer s.telling.Unlock()
	if answer.At != 0 || !s.answered {
		s.answered = answer.At != 0
		sink.Learn(s.key, answer)
	}
}
