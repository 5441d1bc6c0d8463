// Package wait decides when some objects have come to rest, and prints their progress.
package wait

import (
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
)

// Outcome is how a wait ends. Its value is the command's exit code.
type Outcome int

// The outcomes.
const (
	Waiting      Outcome = -1
	Done         Outcome = 0
	Due          Outcome = 1
	CouldNotTell Outcome = 2
	TimedOut     Outcome = 3
)

const (
	// quickReaction is how long controllers get to pass an edit on, where each says which generation it has seen.
	quickReaction = 10 * time.Second
	// blindReaction is how long they get where one does not say so, as CAPA's do not.
	blindReaction = diagnose.Settle
	// longAgo is the age of a write that they have surely reacted to. It covers CAPA's resync, and a clock that is off.
	longAgo = 15 * time.Minute
	// relapse is how long an error must stay away, since a retry can clear it for a while.
	relapse = 5 * time.Minute
	// lastChance is how long an edit may stay without a trace, with nothing else open. It covers CAPA's resync.
	lastChance = 15 * time.Minute
	// firstAnswer is how long the API server may fail before it has answered at all.
	firstAnswer = 20 * time.Second
)

// Options say what to wait for.
type Options struct {
	Catalog    *catalog.Catalog
	Namespaces []string
	Selection  *explain.Selection
	// Version, if set, is the Kubernetes version that everything must have reached.
	Version string
	Timeout time.Duration
}

// Gate follows one wait. Its store's records must have a Description.
type Gate struct {
	options Options
	store   *store.Store
	now     func() time.Time

	started time.Time
	// synced is when the lists were in, edited when a spec last changed, and failed when an error last showed.
	synced, edited, failed time.Time
	// stirred is when something was last open or edited, and hopeful when that was something that waiting can settle.
	stirred, hopeful time.Time
	// active is set unless nothing has been written, or open, since long ago.
	active      bool
	generations map[resource.Key]int64
	pools       poolMemory
}

// NewGate starts the timeout.
func NewGate(held *store.Store, options Options, now func() time.Time) *Gate {
	return &Gate{options: options, store: held, now: now, started: now(), generations: map[resource.Key]int64{}, pools: newPoolMemory()}
}

// Status is where a wait stands.
type Status struct {
	Outcome Outcome
	At      time.Time
	Elapsed time.Duration
	// Blind is set while some kind has yet to be listed, or is not being watched.
	Blind bool
	// Open is what keeps the objects from being at rest.
	Open []Open
	// Result is filled in once the Outcome is not Waiting.
	Result explain.Result
}

// Check evaluates the objects as they are now.
func (g *Gate) Check() (status Status) {
	ready := g.store.Ready()
	g.store.Read(func(held *fleet.Fleet, view store.View) {
		now := g.now()
		status = Status{At: now, Elapsed: now.Sub(g.started)}
		scope := explain.NewScope(held.Graph, view.Report, g.options.Selection)
		refused, broken := watchProblems(view.Watches)
		var problems []string
		if ready {
			problems = slices.Concat(refused, scope.NotFound(g.options.Namespaces), g.versionProblems(scope))
			g.pools.observe(held.History, scope, g.options)
			scope.Report = g.pools.withoutEnded(scope.Report)
			status.Open = append(g.open(scope), openInAWS(held, scope)...)
		} else if status.Elapsed >= firstAnswer {
			problems = slices.Concat(refused, broken)
		}
		status.Blind = !ready || slices.ContainsFunc(view.Watches, func(w store.Watch) bool { return !w.Up })
		if status.Outcome = g.decide(held, scope, &status); len(problems) > 0 {
			status.Outcome = CouldNotTell
		}
		if status.Outcome == Waiting {
			for _, problem := range broken {
				status.Open = append(status.Open, Open{Subject: "The API server", Why: problem})
			}
			for _, source := range view.Evidence {
				if source.Problem != "" && slices.ContainsFunc(status.Open, func(o Open) bool { return o.Uncertain }) {
					status.Open = append(status.Open, Open{Subject: "Evidence from " + source.Source, Why: source.Problem})
				}
			}
			return
		}
		if status.Outcome == CouldNotTell && !status.Blind && len(problems) == 0 && g.pools.haveGaps() {
			problems = []string{"CAPA does not report how this ends. Only AWS can tell: set aws.enabled in the file that --config.file names."}
		}
		if status.Outcome == CouldNotTell && status.Blind && len(problems) == 0 {
			problems = slices.Concat(broken, []string{"Not every kind was being watched when the time ran out."})
		}
		status.Result = scope.Result(g.options.Catalog, problems)
		status.Result.Notes = append(status.Result.Notes, g.notes(scope, view)...)
	})
	return status
}

// decide gives no verdict before the controllers have had time to react: not a
// good one on an edit that they have yet to see, nor a bad one on what that edit mends.
func (g *Gate) decide(held *fleet.Fleet, scope *explain.Scope, status *Status) Outcome {
	now, blind := status.At, status.Blind
	if g.synced.IsZero() && !blind {
		g.synced, g.failed = now, min(lastRecovery(scope.Members), scope.Report.At).UTC()
	}
	g.active = g.active || slices.ContainsFunc(status.Open, func(o Open) bool { return !o.Uncertain })
	reaction, edited := g.readSpecs(scope.Members, scope.Report.At)
	if edited {
		g.edited = now
	}
	if blind || edited || len(status.Open) > 0 {
		g.stirred = now
	}
	if blind || edited || len(status.Open) == 0 || slices.ContainsFunc(status.Open, func(o Open) bool { return !o.traceless }) {
		g.hopeful = now
	}
	var due bool
	for _, f := range scope.Findings() {
		if due = due || f.IsDue(scope.Report.At); f.State == catalog.Failed {
			g.failed = now
		}
	}
	late := status.Elapsed >= g.options.Timeout
	switch {
	case due && (late || !g.synced.IsZero() && now.Sub(g.synced) >= reaction):
		return Due
	case now.Sub(g.stirred) >= reaction && now.Sub(g.failed) >= relapse && !awaitsAWS(held, scope, g.edited.Add(reaction-history.Step)):
		return Done
	case now.Sub(g.hopeful) >= lastChance:
		return CouldNotTell
	case !late:
		return Waiting
	case blind, len(status.Open) > 0 && !slices.ContainsFunc(status.Open, func(o Open) bool { return !o.Uncertain }):
		return CouldNotTell
	}
	return TimedOut
}

// readSpecs returns how long the controllers need to react to an edit of the
// objects that people edit, and whether there has been one since the last check.
func (g *Gate) readSpecs(members []*graph.Node, now resource.Time) (reaction time.Duration, edited bool) {
	var unobserved bool
	for _, n := range members {
		if role := n.Role(); n != members[0] && !role.IsPool() && role != catalog.Cluster && role != catalog.Nodegroup && role != catalog.NodeClass {
			continue
		}
		o := n.Object
		if before, known := g.generations[o.Key()]; !known || before != o.Description.Generation {
			g.generations[o.Key()], edited = o.Description.Generation, true
			g.active = g.active || known
		}
		written := o.Writes.Latest
		g.active, unobserved = g.active || written == 0 || now.Sub(written) < longAgo, unobserved || !o.Description.Observes
	}
	if unobserved && g.active {
		return blindReaction, edited
	}
	return quickReaction, edited
}

// lastRecovery returns when a Machine or a node class last turned ready again, as one that flaps does.
func lastRecovery(members []*graph.Node) (at resource.Time) {
	const youth = time.Hour
	for _, n := range members {
		ready := n.Object.Condition("Ready").When("True")
		if role := n.Role(); (role == catalog.Machine || role == catalog.NodeClass) && ready.Sub(n.Object.Created) > youth {
			at = max(at, ready)
		}
	}
	return at
}

// watchProblems tells missing rights, which no waiting mends, from the rest.
func watchProblems(watches []store.Watch) (refused, broken []string) {
	for _, w := range watches {
		switch text := w.Problem.Text; {
		case w.Up || text == "" || slices.Contains(refused, text) || slices.Contains(broken, text):
		case w.Problem.Forbidden:
			refused = append(refused, text)
		default:
			broken = append(broken, text)
		}
	}
	return refused, broken
}

func (g *Gate) notes(scope *explain.Scope, view store.View) (notes []string) {
	for _, source := range view.Evidence {
		if source.Problem != "" {
			notes = append(notes, explain.WithoutEvidence(source.Source, source.Problem))
		}
	}
	var silent, unasked []string
	for _, n := range scope.Members {
		if g.pools.courses[n.Object.Key()] != nil {
			unasked = append(unasked, explain.Title(n.Object))
		}
		if g.options.Version != "" && n.Role().IsPool() && len(g.pools.running(n.Object)) == 0 && !hasMachines(n) {
			silent = append(silent, explain.Title(n.Object))
		}
	}
	if len(silent) > 0 {
		notes = append(notes, "These do not say which version they run, so only their spec and their findings were judged: "+strings.Join(silent, ", ")+".")
	}
	if len(unasked) > 0 {
		notes = append(notes, "AWS was not asked, so an edit from before this wait is known only by the trace that it left in the cluster: "+strings.Join(unasked, ", ")+".")
	}
	return notes
}

func hasMachines(pool *graph.Node) bool {
	for range pool.Machines() {
		return true
	}
	return false
}
