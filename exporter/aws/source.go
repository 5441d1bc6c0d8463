// Package aws asks EKS and Auto Scaling what CAPA does not report: how updates
// end, and why a nodegroup is unhealthy. It only describes and lists.
package aws

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"golang.org/x/time/rate"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/capa"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

const (
	// idlePerRound is how many idle objects are visited in one step, at one call each: 2 calls a second.
	idlePerRound = 60
	// overdueAfter is how late an answer may be before the inferences take over.
	overdueAfter = 2 * time.Minute
)

// Options configure a Source.
type Options struct {
	Config  sdk.Config
	Catalog *catalog.Catalog
	Sink    evidence.Sink
	Logger  *slog.Logger
	// Only, if set, makes it ask at once about all objects that fit, and about no other. It is for a command that asks once.
	Only func(*graph.Node) bool

	// Pace is the most calls a second to one account and region, and Timeout the longest wait for one. Zero is the default.
	Pace    rate.Limit
	Timeout time.Duration
}

// Source implements evidence.Source.
type Source struct {
	ctx      context.Context
	options  Options
	problems evidence.Problems
	greeter  evidence.Queue

	mu       sync.Mutex // guards all below, and the plans of subjects and accounts
	rounds   evidence.Rounds
	subjects map[resource.Key]*subject
	accounts map[accountKey]*account
}

// New returns a Source that works until the context ends. It contacts nothing before it is asked.
func New(ctx context.Context, options Options) *Source {
	if options.Only != nil {
		options.Pace = cmp.Or(options.Pace, commandPace)
	}
	options.Pace, options.Timeout = cmp.Or(options.Pace, defaultPace), cmp.Or(options.Timeout, defaultTimeout)
	return &Source{
		ctx: ctx, options: options, accounts: map[accountKey]*account{},
		problems: evidence.Problems{Logger: options.Logger, Recovered: "AWS answers again."}, greeter: evidence.Queue{Workers: workers},
	}
}

// Ask implements evidence.Source.
func (s *Source) Ask(f *fleet.Fleet, report *diagnose.Report) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if now, isNew := s.rounds.Begin(report.At); isNew {
		s.follow(f, report, now)
		s.plan(now)
		s.endProblems()
	}
}

// follow makes the subjects match the fleet.
func (s *Source) follow(f *fleet.Fleet, report *diagnose.Report, now resource.Time) {
	troubled := map[resource.Key]bool{}
	for finding := range report.Symptoms {
		if finding.Object.AWS != nil && finding.Alert != catalog.PausedTooLong {
			troubled[finding.Object.Key()] = true
		}
	}
	var older []*subject
	subjects := make(map[resource.Key]*subject, len(s.subjects))
	for n := range f.Graph.All(catalog.ControlPlane, catalog.Nodegroup) {
		place, found := capa.Locate(f.Graph, n)
		if !found || s.options.Only != nil && !s.options.Only(n) {
			continue
		}
		id := identity{n.Object.Key(), n.Object.UID, place, s.account(accountKey{s.options.Catalog.AWSRole(diagnose.Scope(n)), place.Region})}
		one := s.subjects[id.key]
		if one == nil || one.identity != id {
			if one = newSubject(id, n); n.Object.Created < f.History.StartedAt() {
				older = append(older, one)
			}
		}
		one.note(n, f.History, troubled[id.key], now)
		subjects[id.key] = one
	}
	s.subjects = subjects
	// An alert that only AWS showed may be firing on any object from before start-up.
	if len(older) > 0 {
		s.greeter.Replace([]func(){func() {
			for _, one := range older {
				one.tell(s.options.Sink, &capa.Answer{Until: now})
			}
		}})
	}
}

// plan gives each account the visits that are due, the most urgent first.
func (s *Source) plan(now resource.Time) {
	var due []*subject
	for _, one := range s.subjects {
		if one.isDue(now) && one.account.resumesAt <= now {
			due = append(due, one)
		}
	}
	slices.SortFunc(due, func(a, b *subject) int {
		return cmp.Or(cmp.Compare(a.interval(now), b.interval(now)), cmp.Compare(a.visitedAt, b.visitedAt),
			cmp.Compare(a.key.Namespace, b.key.Namespace), cmp.Compare(a.key.Name, b.key.Name))
	})
	jobs, idle := map[*account][]func(){}, 0
	lap := max(idleInterval, time.Duration(len(s.subjects)/idlePerRound+1)*history.Step)
	for _, one := range due {
		next := one.interval(now)
		if next == idleInterval {
			if next, idle = lap, idle+1; idle > idlePerRound && s.options.Only == nil {
				break
			}
		}
		jobs[one.account] = append(jobs[one.account], func() { s.visit(one, next) })
	}
	for _, a := range s.accounts {
		a.queue.Replace(jobs[a])
	}
}

// visit asks about one subject, whose next visit is planned after an interval.
func (s *Source) visit(one *subject, next time.Duration) {
	s.mu.Lock()
	began := s.rounds.Current()
	skip, closely := one.visiting || one.account.resumesAt > began, one.needsCloseLook()
	if !skip {
		one.visiting, one.visitedAt = true, began
	}
	s.mu.Unlock()
	if skip {
		return
	}
	if answer := s.conclude(one, one.fetch(s.ctx, began, closely), next); answer != nil {
		one.tell(s.options.Sink, answer)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	one.visiting = false
}

// conclude returns a visit's answer, or nil if it has failed.
func (s *Source) conclude(one *subject, err error, next time.Duration) *capa.Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.rounds.Current()
	one.fault = fault{}
	if err != nil {
		if s.ctx.Err() == nil && !isNotFound(err) { // CAPA may not have created it yet
			one.fault = faultOf(err, one.account.accountKey)
			s.problems.Report(one.fault.topic, one.fault.text)
		}
		if one.fault.general {
			one.account.backOff(now)
		}
		return nil
	}
	answer := one.known.answer(now)
	if one.running = answer.Running() != nil; one.running {
		next = runningInterval
	}
	answer.At, answer.Until, one.account.backoff = one.visitedAt, now.Add(next+overdueAfter), 0
	return answer
}

// endProblems forgets the faults that no subject has met on its latest visit.
func (s *Source) endProblems() {
	met := map[string]bool{}
	for _, one := range s.subjects {
		met[one.fault.topic] = true
	}
	s.problems.End(func(topic string) bool { return !met[topic] })
}

// Wait implements evidence.Source.
func (s *Source) Wait(ctx context.Context) {
	s.mu.Lock()
	queues := []*evidence.Queue{&s.greeter}
	for _, a := range s.accounts {
		queues = append(queues, &a.queue)
	}
	s.mu.Unlock()
	for _, queue := range queues {
		queue.Wait(ctx)
	}
}

// Status implements evidence.Source.
func (s *Source) Status() evidence.Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return evidence.Status{Source: "aws", Wanted: len(s.subjects) > 0, Problem: s.problems.First()}
}
