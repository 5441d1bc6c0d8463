package evidence

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/aws"
	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/store"
	"kube-condition-exporter/test/awsmock"
	ct "kube-condition-exporter/test/cluster/clustertest"
	"kube-condition-exporter/test/story"
)

// site is the real source with its default pace, in a bubble of simulated time. There the mock is called without a socket.
type site struct {
	t     *testing.T
	known *catalog.Catalog
	store *store.Store
	mock  *awsmock.Mock
	log   bytes.Buffer
	fault atomic.Value
}

func (s *site) Do(r *http.Request) (*http.Response, error) {
	response := httptest.NewRecorder()
	s.mock.ServeHTTP(response, r)
	return response.Result(), r.Context().Err()
}

// newSite has a nodegroup for each of AWS's, twenty to a cluster. The cluster c0 is in the namespace team-0, and so on.
func newSite(t *testing.T, config string, nodegroups ...story.AWSResource) *site {
	known, err := catalog.Load([]byte(config))
	ct.Must(t, err)
	s := &site{t: t, known: known, store: store.New(store.Options{Catalog: known, Now: time.Now})}
	s.fault.Store(awsmock.Fault(""))
	account := &story.AWS{}
	for i, group := range nodegroups {
		group.Cluster, group.Name = fmt.Sprint("c", i/20), fmt.Sprint("n", i)
		if account.Nodegroups = append(account.Nodegroups, group); i%20 == 0 {
			account.Clusters = append(account.Clusters, story.AWSResource{Name: group.Cluster})
			s.put("controlplane", "AWSManagedControlPlane", i, 1, `"region": "eu-west-1", "eksClusterName": "`+group.Cluster+`"`)
		}
		s.edit(i, 1)
	}
	s.mock = awsmock.New(awsmock.Options{Story: account, Zero: time.Now(), Now: time.Now, Fault: func(awsmock.Call) awsmock.Fault { return s.fault.Load().(awsmock.Fault) }})
	s.store.AddSource(aws.New(t.Context(), aws.Options{
		Config: sdk.Config{
			BaseEndpoint: new("http://127.0.0.1"), HTTPClient: s, Credentials: credentials.NewStaticCredentialsProvider(awsmock.AccessKey, "mock", ""),
		},
		Catalog: known, Sink: s.store, Logger: slog.New(slog.NewTextHandler(&s.log, nil)),
	}))
	s.store.Discovery().Up()
	return s
}

func (s *site) edit(i, generation int) {
	s.put("infrastructure", "AWSManagedMachinePool", i, generation, fmt.Sprintf(`"eksNodegroupName": "n%d"`, i))
}

func (s *site) put(group, kindName string, i, generation int, spec string) {
	kind := s.known.Kind(catalog.GroupKind{Group: group + ".cluster.x-k8s.io", Kind: kindName})
	object, _, err := resource.NewDecoder(kind, resource.Options{Catalog: s.known}).Decode(jx.DecodeStr(fmt.Sprintf(`{
		"metadata": {"name": "n%d", "namespace": "team-%d", "generation": %d, "creationTimestamp": "1999-01-01T00:00:00Z",
			"ownerReferences": [{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "name": "c%[2]d"}]},
		"spec": {%[4]s}, "status": {"ready": true}}`, i, i/20, generation, spec)))
	ct.Must(s.t, err)
	feed := s.store.Objects(kind, "")
	feed.Apply(object)
	feed.Up()
}

// pass lets time pass with a scrape every 15 seconds, and returns the calls made meanwhile.
func (s *site) pass(d time.Duration) []awsmock.Call {
	before := len(s.mock.Calls())
	for range d / (15 * time.Second) {
		began := time.Now()
		if s.store.View(); time.Since(began) > 0 {
			s.t.Fatal("a scrape waited")
		}
		time.Sleep(15 * time.Second)
	}
	synctest.Wait()
	return s.mock.Calls()[before:]
}

func (s *site) failed() []*diagnose.Finding {
	return slices.DeleteFunc(s.store.View().Findings, func(f *diagnose.Finding) bool { return f.Alert != catalog.NodegroupUpdateFailed })
}

func update(from, to time.Duration, code string) story.AWSUpdate {
	u := story.AWSUpdate{Type: "ConfigUpdate", Span: story.Span{From: from, To: &to}}
	if code != "" {
		u.Error = &story.AWSError{Code: code, Message: "it failed"}
	}
	return u
}

func TestAThousandIdleNodegroups(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		groups := slices.Repeat([]story.AWSResource{{Updates: []story.AWSUpdate{update(-time.Hour, -time.Minute, "")}}}, 1000)
		groups[777].Updates = []story.AWSUpdate{update(31*time.Minute, 33*time.Minute, "AccessDenied")}
		s := newSite(t, "", groups...)
		first, idle := s.pass(15*time.Minute), s.pass(15*time.Minute)
		firstRate, idleRate := float64(len(first))/900, float64(len(idle))/900
		t.Logf("calls a second: %.2f at start-up, and %.2f after it", firstRate, idleRate)
		if firstRate > 4.1 || idleRate > 2.1 { // so two replicas stay under 5 too
			t.Error("too many calls")
		}
		described, listed := map[string]int{}, map[string]bool{}
		for _, call := range s.mock.Calls() {
			described[call.UpdateID]++
			if call.UpdateID != "" && described[call.UpdateID] > 1 {
				t.Fatalf("a finished update was described again: %+v", call)
			}
		}
		for _, call := range idle {
			listed[call.Subject] = true
		}
		if len(listed) != 1050 {
			t.Errorf("asked about %d nodegroups and clusters in 15 minutes, want all 1050", len(listed))
		}

		s.edit(777, 2)
		if s.pass(4 * time.Minute); len(s.failed()) != 1 {
			t.Error("an edit's update is not known to have failed a minute after it did")
		}
	})
}

func TestALongHistoryIsReadInPages(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		group := story.AWSResource{Config: &story.AWSConfig{MinSize: 1, MaxSize: 3, DesiredSize: 2}}
		for age := 250 * time.Hour; age > 0; age -= time.Hour {
			group.Updates = append(group.Updates, update(-age, -age+time.Minute, ""))
		}
		group.Updates = append(group.Updates, update(-9*time.Minute, -6*time.Minute, "First"), update(-5*time.Minute, -time.Minute, "Last"))
		s, began := newSite(t, "", group), time.Now().Add(-9*time.Minute)
		// A spec that agreed with AWS would mean that the edit was taken back.
		s.put("infrastructure", "AWSManagedMachinePool", 0, 2, `"eksNodegroupName": "n0", "labels": {"team": "shop"}`)
		s.pass(2 * time.Minute)
		if found := s.failed(); len(found) != 1 || found[0].Reason != "Last" || found[0].Onset.At != resource.TimeOf(began) {
			t.Errorf("got %+v, want the last error, since the first attempt", found)
		}
	})
}

func TestAFaultIsLoggedOnceAndBackedOffFrom(t *testing.T) {
	t.Parallel()
	for fault, want := range map[awsmock.Fault]struct {
		words     string
		mostCalls int
	}{
		awsmock.Denies:    {"AWS denies eks:ListUpdates", 42 * 10},
		awsmock.Throttles: {"AWS throttles eks:ListUpdates", 4 * 8},
		awsmock.Hangs:     {"deadline exceeded", 4 * 8},
	} {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				s := newSite(t, "", make([]story.AWSResource, 40)...)
				s.fault.Store(fault)
				if calls := s.pass(20*time.Minute - 15*time.Second); len(calls) > want.mostCalls {
					t.Errorf("made %d calls, want at most %d", len(calls), want.mostCalls)
				}
				problem := s.store.View().Evidence[0].Problem
				if log := s.log.String(); strings.Count(log, "\n") != 1 || !strings.Contains(log, want.words) || !strings.Contains(problem, want.words) || strings.Contains(log, "111122223333") {
					t.Errorf("want %q once, and no account. The status is %q, and the log:\n%s", want.words, problem, log)
				}
				s.fault.Store(awsmock.Fault(""))
				s.pass(6 * time.Minute)
				if problem := s.store.View().Evidence[0].Problem; problem != "" || !strings.Contains(s.log.String(), "answers again") {
					t.Errorf("the fault has ended, but the status is %q, and the log:\n%s", problem, &s.log)
				}
			})
		})
	}
}

func TestRoles(t *testing.T) {
	t.Parallel()
	const config = `aws: {enabled: true, roles: [{match: {namespace: team-1}, arn: "arn:aws:iam::111122223333:role/reader"}]}`
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, config, make([]story.AWSResource, 21)...)
		s.fault.Store(awsmock.Denies)
		if s.pass(time.Minute); !strings.Contains(s.log.String(), "AWS denies sts:AssumeRole") {
			t.Errorf("the log does not name the missing action:\n%s", &s.log)
		}
		s.fault.Store(awsmock.Fault(""))
		keys := map[string]string{}
		for _, call := range s.pass(5 * time.Minute) {
			keys[call.Subject] = call.AccessKey + " in " + call.Region
		}
		if keys["n0"] != "mock in eu-west-1" || keys["n20"] != "reader in eu-west-1" || keys["c1"] != "reader in eu-west-1" {
			t.Errorf("the calls were signed with %v", keys)
		}
	})
}
