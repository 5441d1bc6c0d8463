package replay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"

	"kube-condition-exporter/exporter/aws"
	"kube-condition-exporter/exporter/evidence"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/pods"
	"kube-condition-exporter/test/awsmock"
	"kube-condition-exporter/test/story"
)

// AWSOutage is a span in which AWS does not answer.
type AWSOutage struct {
	Fault    awsmock.Fault
	From, To time.Duration
}

func (s *slot) awsFault() awsmock.Fault {
	if outage := s.setup.AWSOutage; outage.From <= s.now && s.now < outage.To {
		return outage.Fault
	}
	return ""
}

// startAWS serves the story's aws section, if its config enables AWS.
func (s *slot) startAWS() (stop func()) {
	if !s.script.catalog.AWSEnabled() {
		return func() {}
	}
	s.aws = awsmock.Start(awsmock.Options{
		Story: cmp.Or(s.script.AWS, &story.AWS{}), Zero: Time(s.cluster.Delay), Now: s.time, PageSize: 5,
		Fault: func(awsmock.Call) awsmock.Fault { return s.awsFault() },
	})
	return s.aws.Close
}

// addSources gives a new replica the real sources. No limit on their rate applies, since time is simulated.
func (s *slot) addSources() error {
	r, logger := s.running, slog.New(slog.DiscardHandler)
	blockers, err := pods.New(context.Background(), &rest.Config{
		Host: "http://127.0.0.1", Transport: roundTripper(s.answerList), RateLimiter: flowcontrol.NewFakeAlwaysRateLimiter(),
	}, r.exporter.Store, logger)
	if err != nil {
		return err
	}
	r.sources = []evidence.Source{blockers}
	if s.aws != nil {
		config := s.aws.Config()
		config.HTTPClient = &http.Client{Transport: roundTripper(s.callAWS)}
		r.sources = append(r.sources, aws.New(context.Background(), aws.Options{
			Config: config, Catalog: s.script.catalog, Sink: r.exporter.Store, Logger: logger, Pace: rate.Inf, Timeout: time.Minute,
		}))
	}
	for _, source := range r.sources {
		r.exporter.Store.AddSource(source)
	}
	return nil
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// callAWS lets a call that hangs time out at once.
func (s *slot) callAWS(r *http.Request) (*http.Response, error) {
	if s.awsFault() == awsmock.Hangs {
		return nil, context.DeadlineExceeded
	}
	return s.aws.Client().Transport.RoundTrip(r)
}

// answerList stands in for the API server, with the story's Pods on a Node or its budgets in a namespace.
func (s *slot) answerList(r *http.Request) (*http.Response, error) {
	if s.cuts > 0 {
		return nil, errors.New("cut off")
	}
	kind, node := "Pod", strings.TrimPrefix(r.FormValue("fieldSelector"), "spec.nodeName=")
	if node == "" {
		kind = "PodDisruptionBudget"
	}
	response := httptest.NewRecorder()
	response.Header().Set("Content-Type", "application/json")
	if slices.Contains(s.script.Forbidden, kind) {
		response.WriteHeader(http.StatusForbidden)
		return response.Result(), nil
	}
	var items []json.RawMessage
	for _, c := range s.objects {
		var object struct{ Spec struct{ NodeName string } }
		if c.Key.Kind == kind && json.Unmarshal(c.Object, &object) == nil && object.Spec.NodeName == node &&
			(kind == "Pod" || strings.Contains(r.URL.Path, "/namespaces/"+c.Key.Namespace+"/")) {
			items = append(items, c.Object)
		}
	}
	err := json.NewEncoder(response).Encode(map[string][]json.RawMessage{"items": items})
	return response.Result(), err
}

// runClock moves the clock on as the exporter's own ticker would, and lets no time pass while a source is fetching.
func (s *slot) runClock(to time.Duration) {
	for r := s.running; r != nil; r.exporter.Store.Advance() {
		if !r.evaluated && r.exporter.Store.Ready() {
			r.evaluated = true
			r.exporter.Store.View()
		}
		for _, source := range r.sources {
			source.Wait(context.Background())
		}
		// A step is taken once its second has passed.
		tick := (s.now - time.Second + history.Step).Truncate(history.Step) + time.Second
		if tick > to {
			break
		}
		s.now = tick
	}
	s.now = to
}
