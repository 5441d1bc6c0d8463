// Package evidence is the seam for sources that are asked on demand, such as a
// cloud's API. What they answer reaches the diagnosis as facts, as Events do.
package evidence

import (
	"context"

	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/fleet"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Source fetches evidence. Everything works without it.
type Source interface {
	// Ask follows each evaluation, and starts to fetch what is wanted and whose
	// last answer is too old at the report's time. It may read the fleet until it
	// returns. It must be quick, and must not wait for an answer or call its Sink.
	Ask(*fleet.Fleet, *diagnose.Report)
	// Wait returns once all that was asked for has been answered or has failed, or the context ends.
	Wait(context.Context)
	// Status must be quick, and safe for concurrent use.
	Status() Status
}

// Status is how a source is doing.
type Status struct {
	// Source is its name, such as aws.
	Source string
	// Wanted is false where the fleet has nothing to ask it about.
	Wanted bool
	// Problem says in plain, masked words why it does not answer. It is empty while it does.
	Problem string
}

// Sink takes a source's answers. It is safe for concurrent use.
type Sink interface {
	Learn(about resource.Key, fact history.Fact)
}
