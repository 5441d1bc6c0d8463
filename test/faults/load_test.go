package faults

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"kube-condition-exporter/test/cluster"
	ct "kube-condition-exporter/test/cluster/clustertest"
)

func TestFiveThousandMachinesFailAtOnce(t *testing.T) {
	t.Parallel()
	const machines, pools, seriesPerPool = 5000, 10, 50
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine")...)
	var healthy, stuck [][]byte
	latestDue := time.Now().Add(-time.Minute)
	for i := range machines {
		name := fmt.Sprint("m", i)
		before := ct.Machine("team", name)
		after := ct.DrainingMachine("team", name, latestDue.Add(-time.Duration(i)*time.Second), "cannot evict the pod of "+name)
		before.Labels["cluster.x-k8s.io/deployment-name"] = fmt.Sprint("pool", i%pools)
		after.Labels = before.Labels
		healthy, stuck = append(healthy, before.JSON()), append(stuck, after.JSON())
	}
	ct.Must(t, c.Load(t.Context(), healthy))
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig})
	calm := []ct.Check{ct.Sum(machines, ct.Objects, "state", "ok"), ct.Count(0, ct.FindingDue)}
	ct.Await(t, e, ct.Patience, calm...)

	ct.Must(t, c.Load(t.Context(), stuck))
	ct.Await(t, e, recoverWithin,
		ct.Sum(machines, ct.Findings, "activity", "drain"), ct.Count(pools, ct.Findings),
		ct.Count(pools*seriesPerPool, ct.FindingDue), ct.Count(pools*seriesPerPool, ct.FindingSince), ct.Count(pools*seriesPerPool, ct.FindingInfo),
		due(true, "team", fmt.Sprint("m", machines-1)), // the earliest keep their series
		ct.Count(0, ct.FindingDue, "name", "m0"))
	if page := ct.Page(t, e, "/", http.StatusOK); len(page) > 2<<20 {
		t.Errorf("the page has %d bytes", len(page))
	}

	ct.Must(t, c.Load(t.Context(), healthy))
	ct.Await(t, e, recoverWithin, calm...)
}

func TestFiftyScrapersOfWhichSomeNeverRead(t *testing.T) {
	t.Parallel()
	const machines, readers, deaf = 100, 40, 10
	c := ct.Start(t, cluster.Options{}, ct.CRDs("Machine")...)
	for i := range machines {
		put(t, c, ct.Machine("team", fmt.Sprint("m", i)))
	}
	var conns []net.Conn
	t.Cleanup(func() { // after the exporter has obeyed SIGTERM in spite of them
		for _, conn := range conns {
			conn.Close()
		}
	})
	e := ct.Run(t, cluster.ExporterOptions{Kubeconfig: c.Kubeconfig, Race: true})

	for range deaf {
		conn, err := net.Dial("tcp", e.Address)
		ct.Must(t, err)
		conns = append(conns, conn)
		// Asking many times fills the kernel's buffers, so that the exporter's write blocks.
		ct.Must(t, conn.(*net.TCPConn).SetReadBuffer(4096))
		for range 200 {
			_, err := fmt.Fprint(conn, "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n")
			ct.Must(t, err)
		}
	}

	done, stop := context.WithCancel(t.Context())
	defer stop()
	var scrapers errgroup.Group
	for i := range readers {
		scrapers.Go(func() error {
			for ; done.Err() == nil; time.Sleep(200 * time.Millisecond) {
				if err := readOnce(e, machines, []string{"/", "/findings.json"}[i%2]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	for round := range 10 {
		for i := range 10 {
			put(t, c, ct.DrainingMachine("team", fmt.Sprint("m", round*10+i), time.Now(), "blocked"))
		}
		ct.Await(t, e, ct.Patience, ct.Sum(float64(10*(round+1)), ct.Findings))
	}
	stop()
	ct.Must(t, scrapers.Wait())
}

// readOnce demands a whole scrape, and an answer on another path.
func readOnce(e *cluster.Exporter, objects int, path string) error {
	scrape, err := e.Scrape(context.Background())
	if err != nil {
		return err
	}
	if status, body, err := e.Get(context.Background(), path); err != nil || status != http.StatusOK {
		return fmt.Errorf("%s answers %d, %.200s (%w)", path, status, body, err)
	}
	return ct.Count(objects, ct.ObjectState)(scrape)
}
