package main

import (
	"context"
	"time"

	"kube-condition-exporter/test/fleet"
)

// change is one update of one Machine.
type change struct {
	machine int
	state   fleet.State
}

// steadyChurn changes 1% of the machines, all over the fleet. Half of those
// lose their Node, and the half that lost theirs in the last round recover.
func (s *site) steadyChurn() []change {
	// A large prime, so that neighbours in time are far apart in the fleet.
	const stride = 7919
	size := s.fleet.Machines()
	var changes []change
	var troubled []int
	for i := range max(size/200, 1) {
		for s.cursor = (s.cursor + stride) % size; s.fleet.Fails(s.cursor); {
			s.cursor = (s.cursor + stride) % size
		}
		if i < len(s.notReady) {
			changes = append(changes, change{s.notReady[i], fleet.Recovered})
		}
		changes = append(changes, change{s.cursor, fleet.NodeNotReady})
		troubled = append(troubled, s.cursor)
	}
	s.notReady = troubled
	return changes
}

// failEverything has every Machine fail, or fail again with a new message, as fast as the server takes it.
func (s *site) failEverything(ctx context.Context, attempt int) error {
	s.contents.attempt = attempt
	return s.writeAll(ctx, func(yield func(fleet.Object) bool) {
		for i := range s.fleet.Machines() {
			if !yield(s.fleet.FailingMachine(i, attempt)) {
				return
			}
		}
	})
}

// apply spreads changes evenly over a span of time. A burst would be cheaper
// than life, in which each update wakes the watcher by itself.
func (s *site) apply(ctx context.Context, changes []change, span time.Duration) error {
	start := time.Now()
	for i, c := range changes {
		if err := sleep(ctx, time.Until(start.Add(span*time.Duration(i)/time.Duration(len(changes))))); err != nil {
			return err
		}
		object := s.fleet.Machine(c.machine, c.state, time.Now())
		s.contents.mark(object)
		if err := s.write(ctx, object); err != nil {
			return err
		}
	}
	return sleep(ctx, time.Until(start.Add(span)))
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
