package watch

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"kube-condition-exporter/exporter/redact"
)

// garbled is an answer that is not what an API server sends.
type garbled struct{ cause error }

func (g garbled) Error() string { return "the answer cannot be read: " + g.cause.Error() }

// reported is a problem that has been logged.
type reported struct {
	Problem
	// topic is the same for all sources that one fault affects. It is empty for
	// a routine hitch, which is not logged.
	topic string
	// hitches counts the routine ones in a row.
	hitches int
}

// problemLog logs each fault once, however many watches meet it and however often they retry.
type problemLog struct {
	logger *slog.Logger
	server string

	mu       sync.Mutex
	affected map[string]int // by topic
	readCRDs bool
}

const (
	linkTopic  = "link"
	maxHitches = 3
)

func newProblemLog(logger *slog.Logger, server string) *problemLog {
	return &problemLog{logger: logger, server: redact.Secrets(server), affected: map[string]int{}}
}

// report replaces a source's previous problem, which can be nil.
func (l *problemLog) report(previous *reported, err error, resource, namespace string) *reported {
	if namespace != "" {
		resource += " in the namespace " + namespace
	}
	var (
		status  apierrors.APIStatus
		request *url.Error
		now     reported
	)
	if errors.As(err, &request) {
		err = request.Err // without the URL, which differs from kind to kind
	}
	detail := redact.Label(err.Error())
	switch {
	case apierrors.IsForbidden(err):
		now = reported{Problem: Problem{fmt.Sprintf("Not allowed to read %s: grant get, list and watch on it. (%s)", resource, detail), true}, topic: "right " + resource}
	case apierrors.IsUnauthorized(err):
		now = reported{Problem: Problem{Text: fmt.Sprintf("The API server at %s does not accept our credentials: %s", l.server, detail)}, topic: "credentials"}
	case apierrors.IsResourceExpired(err), apierrors.IsGone(err):
		now = hitch(previous, "history", "The API server no longer has the history that our watches resume from: "+detail)
	case apierrors.IsTooManyRequests(err) && strings.Contains(detail, "initializing"):
		// Routine for a new CRD. It is also all that the server says when it cannot convert a stored object.
		now = hitch(previous, "kind "+resource, fmt.Sprintf(
			"The API server is still loading %s. If this lasts, check the CRD's conversion webhook: %s", resource, detail))
	case apierrors.IsTooManyRequests(err):
		now = reported{Problem: Problem{Text: fmt.Sprintf("The API server at %s asks us to wait: %s", l.server, detail)}, topic: "overload"}
	case errors.As(err, &status), errors.As(err, &garbled{}):
		now = reported{Problem: Problem{Text: fmt.Sprintf("Cannot read %s: %s", resource, detail)}, topic: "kind " + resource}
	default:
		now = reported{Problem: Problem{Text: fmt.Sprintf("Cannot reach the API server at %s: %s", l.server, detail)}, topic: linkTopic}
	}
	l.logger.Debug("A request failed", "resource", resource, "err", detail)

	l.mu.Lock()
	defer l.mu.Unlock()
	// At first discovery has another way, and says so itself.
	quiet := now.topic == "" || now.Forbidden && resource == crdResource && !l.readCRDs
	if l.affected[now.topic]++; l.affected[now.topic] == 1 && !quiet {
		l.logger.Warn(now.Text + ". Retrying.")
	}
	l.release(previous)
	return &now
}

// hitch is a refusal that is routine a few times in a row, and part of any fault that came before it.
func hitch(previous *reported, topicIfItLasts, text string) reported {
	now := reported{Problem: Problem{Text: text}, hitches: 1}
	if previous != nil {
		now.topic, now.hitches = previous.topic, previous.hitches+1
	}
	if now.hitches > maxHitches {
		now.topic = topicIfItLasts
	}
	return now
}

// recovered ends a problem, which can be nil, and says so once its fault is over.
func (l *problemLog) recovered(problem *reported, resource string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.readCRDs = l.readCRDs || resource == crdResource
	switch over := l.release(problem); {
	case over && problem.topic == linkTopic:
		l.logger.Info("The API server can be reached again.")
	case over && problem.topic != "":
		l.logger.Info("Watching again.", "resource", resource)
	}
}

// withdraw drops the problem, which can be nil, of a source that has stopped.
func (l *problemLog) withdraw(problem *reported) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.release(problem)
}

func (l *problemLog) release(problem *reported) (over bool) {
	if problem == nil {
		return false
	}
	if l.affected[problem.topic]--; l.affected[problem.topic] > 0 {
		return false
	}
	delete(l.affected, problem.topic)
	return true
}
