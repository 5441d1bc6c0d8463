package evidence

import (
	"context"
	"sync"

	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Rounds lets a source plan once for each step of the history, however often it is asked.
// So neither its requests nor their cost depend on who reads. The zero value is ready for use.
type Rounds struct{ last resource.Time }

// Begin returns the step in which a time lies, and whether that is a new one.
func (r *Rounds) Begin(at resource.Time) (step resource.Time, isNew bool) {
	step = at.Add(-(at.Sub(0) % history.Step))
	isNew, r.last = step != r.last, step
	return step, isNew
}

// Current returns the step of the latest round.
func (r *Rounds) Current() resource.Time { return r.last }

// Queue runs jobs in the background, in order and a few at a time. It is safe for concurrent use.
type Queue struct {
	Workers int

	mu      sync.Mutex
	jobs    []func()
	running int
	idle    chan struct{} // closed when the last worker ends
}

// Replace drops the jobs that have not begun, so that no backlog builds up behind a slow server, and starts on these.
func (q *Queue) Replace(jobs []func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = jobs
	for range min(len(jobs), q.Workers-q.running) {
		if q.running++; q.running == 1 {
			q.idle = make(chan struct{})
		}
		go func() {
			for job := q.next(); job != nil; job = q.next() {
				job()
			}
		}()
	}
}

func (q *Queue) next() (job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.jobs) > 0 {
		job, q.jobs = q.jobs[0], q.jobs[1:]
	} else if q.running--; q.running == 0 {
		close(q.idle)
	}
	return job
}

// Wait returns once no job is left, or the context ends.
func (q *Queue) Wait(ctx context.Context) {
	q.mu.Lock()
	idle := q.idle
	q.mu.Unlock()
	if idle != nil {
		select {
		case <-idle:
		case <-ctx.Done():
		}
	}
}
