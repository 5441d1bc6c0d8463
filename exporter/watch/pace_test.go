package watch

import (
	"net"
	"testing"
	"testing/synctest"
	"time"
)

// arrivals is a connection on which a byte comes after each gap.
type arrivals struct {
	net.Conn
	gap  time.Duration
	last time.Time
}

func (a *arrivals) Read(p []byte) (int, error) {
	time.Sleep(time.Until(a.last.Add(a.gap)))
	n := min(len(p), int(time.Since(a.last)/a.gap))
	a.last = a.last.Add(time.Duration(n) * a.gap)
	return n, nil
}

// The clock is synctest's, so the machine's speed plays no part.
func TestOnlyABusyWatchIsReadInBatches(t *testing.T) {
	for _, test := range []struct {
		name          string
		gap           time.Duration
		room          int
		asking        bool
		reads         int
		greatestDelay time.Duration
	}{
		{"rare events", time.Second, 64, false, 101, 0},
		{"frequent events", batchPause / 10, 64, false, 11, batchPause - batchPause/10},
		{"answers to requests", batchPause / 10, 64, true, 101, 0},
		{"more than one read takes", batchPause / 10, 1, false, 101, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				source := &arrivals{gap: test.gap, last: time.Now()}
				conn := &pacedConn{Conn: source, pacer: &pacer{}}
				conn.pacer.lastRequest.Store(&time.Time{})
				var reads int
				var greatestDelay time.Duration
				for got := 0; got < 101; reads++ {
					if test.asking {
						conn.pacer.lastRequest.Store(new(time.Now()))
					}
					arrival := source.last.Add(test.gap)
					n, _ := conn.Read(make([]byte, test.room))
					got, greatestDelay = got+n, max(greatestDelay, time.Since(arrival))
				}
				if reads != test.reads || greatestDelay != test.greatestDelay {
					t.Errorf("got %d reads and a delay of %v, want %d and %v", reads, greatestDelay, test.reads, test.greatestDelay)
				}
			})
		})
	}
}
