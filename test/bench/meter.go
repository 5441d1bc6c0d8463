package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/prometheus/procfs"
)

// meter reads what a running program has used, from /proc. The first failure
// stays in err, so that a series of readings needs one check.
type meter struct {
	pid int
	err error
}

func (m *meter) failed(err error) bool {
	if err != nil && m.err == nil {
		m.err = fmt.Errorf("reading process %d: %w", m.pid, err)
	}
	return err != nil
}

// cpu adds up the scheduler's nanoseconds for each thread. The process's own
// total is in ticks of 10 ms, which is more than a round of updates may take.
func (m *meter) cpu() time.Duration {
	threads, err := procfs.AllThreads(m.pid)
	m.failed(err)
	var total time.Duration
	for _, thread := range threads {
		stat, err := thread.Schedstat()
		if !errors.Is(err, fs.ErrNotExist) && !m.failed(err) { // a thread may just have ended
			total += time.Duration(stat.RunningNanoseconds)
		}
	}
	return total
}

// memory is in resident bytes.
type memory struct {
	resident, peak float64
	// anonymous leaves out the pages of the program's own file, which the kernel can drop and read again.
	anonymous float64
}

func (m *meter) memory() memory {
	proc, err := procfs.NewProc(m.pid)
	if m.failed(err) {
		return memory{}
	}
	status, err := proc.NewStatus()
	m.failed(err)
	return memory{float64(status.VmRSS), float64(status.VmHWM), float64(status.RssAnon)}
}

// settle waits for a window in which each process uses under 2% of a core.
func settle(ctx context.Context, window time.Duration, meters ...*meter) error {
	for deadline := time.Now().Add(10 * time.Minute); time.Now().Before(deadline); {
		before := make([]time.Duration, len(meters))
		for i, m := range meters {
			before[i] = m.cpu()
		}
		idle, err := true, sleep(ctx, window)
		for i, m := range meters {
			idle, err = idle && m.cpu()-before[i] < window/50, cmp.Or(err, m.err)
		}
		if idle || err != nil {
			return err
		}
	}
	return errors.New("a process is never idle")
}
