// Package pods finds the Pod that holds up a drain by Karpenter, which no
// condition or Event names. It lists one Node's Pods on demand, and keeps a sentence.
package pods

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/diagnose/karpenter"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/watch"
)

const (
	// slowAfter is the age at which a drain is looked into. Most have ended by then.
	slowAfter = 2 * time.Minute
	// refresh is how long an answer lasts.
	refresh = 2 * time.Minute

	requestsPerSecond, burst = 5, 10
	workers                  = 2
	requestTimeout           = 15 * time.Second
)

// Source implements evidence.Source.
type Source struct {
	ctx      context.Context
	client   rest.Interface
	sink     evidence.Sink
	queue    evidence.Queue
	problems evidence.Problems

	mu     sync.Mutex
	rounds evidence.Rounds
	asked  map[resource.Key]resource.Time // for each slow drain; 0 until it has been
}

// New returns a Source that works until the context ends.
func New(ctx context.Context, config *rest.Config, sink evidence.Sink, logger *slog.Logger) (*Source, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = requestsPerSecond, burst
	client, err := watch.NewClient(config)
	if err != nil {
		return nil, err
	}
	sink.Learn(resource.Key{}, karpenter.BlockersAreSought{})
	return &Source{
		ctx: ctx, client: client, sink: sink, queue: evidence.Queue{Workers: workers},
		problems: evidence.Problems{Logger: logger, Recovered: "Pods and their budgets can be listed again."},
	}, nil
}

// Ask implements evidence.Source.
func (s *Source) Ask(_ *fleet.Fleet, report *diagnose.Report) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now, isNew := s.rounds.Begin(report.At)
	if !isNew {
		return
	}
	var drains []*diagnose.Finding
	asked := map[resource.Key]resource.Time{}
	for f := range report.Symptoms {
		slow := now.Sub(f.Onset.At) >= slowAfter || f.Due.Sub(now) <= slowAfter
		if f.Alert == catalog.NodeDrainStuck && f.Object.Kind.Role == catalog.NodeClaim && f.NodeName != "" && slow {
			drains, asked[f.Object.Key()] = append(drains, f), s.asked[f.Object.Key()]
		}
	}
	s.asked = asked
	// Where there are more than the rate allows, none is refreshed while another has no answer.
	slices.SortFunc(drains, func(a, b *diagnose.Finding) int {
		return cmp.Or(cmp.Compare(asked[a.Object.Key()], asked[b.Object.Key()]), diagnose.WorstFirst(a, b, now))
	})
	var jobs []func()
	for _, f := range drains {
		if now.Sub(asked[f.Object.Key()]).Abs() >= refresh {
			jobs = append(jobs, func() { s.look(f.Object, now) })
		}
	}
	s.queue.Replace(jobs)
}

func (s *Source) look(claim *resource.Object, now resource.Time) {
	s.mu.Lock()
	first := s.asked[claim.Key()] == 0
	s.asked[claim.Key()] = now
	s.mu.Unlock()

	all, err := list[pod](s, "pods", s.client.Get().AbsPath("/api/v1").Param("fieldSelector", fields.OneTermEqualSelector("spec.nodeName", claim.NodeName).String()))
	waiting, budgets := awaited(all, now), map[string][]budget{}
	for _, p := range waiting {
		if _, listed := budgets[p.Metadata.Namespace]; !listed && err == nil {
			budgets[p.Metadata.Namespace], err = list[budget](s, "poddisruptionbudgets", s.client.Get().AbsPath("/apis/policy/v1").Namespace(p.Metadata.Namespace))
		}
	}
	// Half an answer is better than none, but worse than the last whole one.
	if err == nil || first {
		s.sink.Learn(claim.Key(), blocker(waiting, budgets, now))
	}
}

// list reads from the API server's cache, which has an index of Pods by their Node.
func list[T any](s *Source, plural string, request *rest.Request) ([]T, error) {
	ctx, cancel := context.WithTimeout(s.ctx, requestTimeout)
	defer cancel()
	var answer struct{ Items []T }
	result := request.Resource(plural).Param("resourceVersion", "0").MaxRetries(0).Do(ctx)
	err := result.Error()
	if body, _ := result.Raw(); err == nil {
		err = json.Unmarshal(body, &answer)
	}
	switch {
	case err == nil:
		s.problems.End(func(topic string) bool { return topic == plural })
	case s.ctx.Err() != nil:
	case apierrors.IsForbidden(err):
		s.problems.Report(plural, fmt.Sprintf("Not allowed to list %s, so a slow drain does not name its blocker: grant list on it. (%v)", plural, err))
	default:
		s.problems.Report(plural, fmt.Sprintf("Cannot list %s, so a slow drain does not name its blocker: %v", plural, err))
	}
	return answer.Items, err
}

// Wait implements evidence.Source.
func (s *Source) Wait(ctx context.Context) { s.queue.Wait(ctx) }

// Status implements evidence.Source. Pods are wanted only while a drain is slow.
func (s *Source) Status() evidence.Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return evidence.Status{Source: "pods", Wanted: len(s.asked) > 0, Problem: s.problems.First()}
}
