package watch

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const infrastructure = "infrastructure.cluster.x-k8s.io"

// journal is a Sink that tells what each feed hears, by the feed's name.
type journal map[string]chan string

func newJournal(feeds ...string) journal {
	j := journal{}
	for _, name := range feeds {
		j[name] = make(chan string, 100)
	}
	return j
}

func (j journal) Discovery() Health { return entries[crdName](nil) }

func (j journal) Objects(kind *catalog.Kind, _ string) Feed[*resource.Object] {
	return entries[*resource.Object](j[kind.Kind])
}

func (j journal) Events(about *catalog.Kind, _ string) Feed[*resource.Event] {
	return entries[*resource.Event](j["Events of "+about.Kind])
}

func (j journal) expect(t *testing.T, feed string, want ...string) {
	t.Helper()
	for _, next := range want {
		select {
		case got := <-j[feed]:
			if got != next {
				t.Fatalf("%s heard %q, want %q", feed, got, next)
			}
		case <-time.After(30 * time.Second):
			t.Fatalf("%s never heard %q", feed, next)
		}
	}
}

type entries[T record] chan string

func (e entries[T]) note(what string, records ...T) {
	for _, r := range records {
		_, name := r.Identity()
		what += " " + name
	}
	select {
	case e <- what:
	default:
	}
}

func (e entries[T]) Replace(all []T) { e.note("replace", all...) }
func (e entries[T]) Apply(r T)       { e.note("apply", r) }
func (e entries[T]) Delete(r T)      { e.note("delete", r) }
func (e entries[T]) Up()             { e.note("up") }
func (e entries[T]) Down(Problem)    { e.note("down") }
func (e entries[T]) Close()          { e.note("close") }
func (entries[T]) Progress()         {}

// serve runs Run or List against a server that has two of CAPA's kinds. Collections without a handler are empty.
func serve(t *testing.T, read func(context.Context, *rest.Config, Options, Sink) error, sink Sink, handlers map[string]http.HandlerFunc) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := path.Base(r.URL.Path); {
		case handlers[name] != nil:
			handlers[name](w, r)
		case strings.HasSuffix(name, infrastructure):
			plural, _, _ := strings.Cut(name, ".")
			kind := map[string]string{"pools": "AWSMachinePool", "nodegroups": "AWSManagedMachinePool"}[plural]
			_, _ = fmt.Fprintf(w, `{"kind":"CustomResourceDefinition","status":{"conditions":[{"type":"Established","status":"True"}]},
				"spec":{"group":%q,"scope":"Namespaced","names":{"kind":%q,"plural":%q},"versions":[{"name":"v1","served":true,"storage":true,
				"schema":{"openAPIV3Schema":{"x-kubernetes-preserve-unknown-fields":true}}}]}}`, infrastructure, kind, plural)
		case name == "customresourcedefinitions":
			plainly(w, r, "", item("pools."+infrastructure), item("nodegroups."+infrastructure))
		default:
			plainly(w, r, "")
		}
	}))
	known, err := catalog.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	go func() {
		options := Options{Decoding: resource.Options{Catalog: known}, Logger: slog.New(slog.DiscardHandler)}
		if err := read(t.Context(), &rest.Config{Host: server.URL}, options, sink); err != nil {
			t.Error(err)
		}
	}()
}

// plainly answers as a server without streaming lists does.
func plainly(w http.ResponseWriter, r *http.Request, next string, items ...string) {
	switch query := r.URL.Query(); {
	case query.Has("sendInitialEvents"):
		w.WriteHeader(http.StatusBadRequest)
	case query.Has("watch"):
		hold(w, r)
	default:
		_, _ = fmt.Fprintf(w, `{"metadata":{"resourceVersion":"1","continue":%q},"items":[%s]}`, next, strings.Join(items, ","))
	}
}

func hold(w http.ResponseWriter, r *http.Request) {
	w.(http.Flusher).Flush()
	<-r.Context().Done()
}

func send(w io.Writer, eventType string, objects ...string) {
	for _, object := range objects {
		_, _ = fmt.Fprintf(w, `{"type":%q,"object":%s}`+"\n", eventType, object)
	}
}

func item(name string) string {
	return fmt.Sprintf(`{"metadata":{"name":%q,"namespace":"ns","resourceVersion":"1"}}`, name)
}

func event(name, kind, reason string) string {
	return fmt.Sprintf(`{"metadata":{"name":%q,"resourceVersion":%[1]q},"reason":%q,"involvedObject":{"apiVersion":"%s/v1","kind":%q,"name":"o"}}`,
		name, reason, infrastructure, kind)
}

const endOfList = `{"metadata":{"resourceVersion":"1","annotations":{"k8s.io/initial-events-end":"true"}}}`

func TestAFeedGetsEachListWholeAndInItsPlace(t *testing.T) {
	t.Parallel()
	var lists atomic.Int32
	j, applied := newJournal("AWSMachinePool"), make(chan struct{})
	serve(t, Run, j, map[string]http.HandlerFunc{"pools": func(w http.ResponseWriter, r *http.Request) {
		switch lists.Add(1) {
		case 1:
			send(w, "ADDED", item("b"), item("a"))
			send(w, "BOOKMARK", endOfList)
			send(w, "ADDED", item("c"))
			send(w, "DELETED", item("a"))
			w.(http.Flusher).Flush()
			<-applied
			send(w, "ERROR", `{"status":"Failure","reason":"Expired","code":410}`)
		case 2: // half a list
			send(w, "ADDED", item("d"))
			send(w, "ERROR", `{"status":"Failure","reason":"Expired","code":410}`)
		default:
			send(w, "ADDED", item("d"), item("b"))
			send(w, "BOOKMARK", endOfList)
			send(w, "MODIFIED", item("d"))
			hold(w, r)
		}
	}})
	func() {
		defer close(applied)
		j.expect(t, "AWSMachinePool", "replace a b", "up", "apply c", "delete a")
	}()
	j.expect(t, "AWSMachinePool", "down", "down", "replace b d", "up", "apply d")
}

func TestOnePagedWatchServesEveryKindsEvents(t *testing.T) {
	t.Parallel()
	j := newJournal("Events of AWSMachinePool", "Events of AWSManagedMachinePool", "requests")
	serve(t, Run, j, map[string]http.HandlerFunc{"events": func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		j["requests"] <- fmt.Sprintf("limit=%s from=%s%s", query.Get("limit"), query.Get("resourceVersion"), query.Get("continue"))
		switch {
		case query.Get("resourceVersion") == "1":
			send(w, "ADDED", event("5", "AWSMachinePool", "FailedUpdate"), event("6", "Pod", "FailedUpdate"))
		case query.Has("continue"):
			plainly(w, r, "", event("3", "AWSManagedMachinePool", "UpdatingEKSNodegroup"), event("4", "AWSMachinePool", "Unlisted"))
		default:
			plainly(w, r, "next", event("1", "AWSMachinePool", "FailedUpdate"), event("2", "Pod", "Pulled"))
		}
	}})
	j.expect(t, "Events of AWSMachinePool", "replace 1", "up", "apply 5")
	j.expect(t, "Events of AWSManagedMachinePool", "replace 3", "up")
	// The last watch resumes after the Event that was dropped.
	j.expect(t, "requests", "limit= from=", "limit=500 from=0", "limit=500 from=next", "limit= from=1", "limit= from=6")
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	for name, read := range map[string]func(context.Context, *rest.Config, Options, Sink) error{"Run": Run, "List": List} {
		for _, code := range []int{http.StatusTooManyRequests, http.StatusServiceUnavailable} {
			t.Run(fmt.Sprint(name, code), func(t *testing.T) {
				t.Parallel()
				var refusedAt atomic.Pointer[time.Time]
				j := newJournal("AWSMachinePool")
				serve(t, read, j, map[string]http.HandlerFunc{"pools": func(w http.ResponseWriter, r *http.Request) {
					if refusedAt.CompareAndSwap(nil, new(time.Now())) {
						w.Header().Set("Retry-After", "2")
						w.Header().Set("Content-Type", "application/json")
						w.WriteHeader(code)
						_, _ = fmt.Fprintf(w, `{"kind":"Status","apiVersion":"v1","status":"Failure","code":%d}`, code)
						return
					}
					if waited := time.Since(*refusedAt.Load()); waited < 2*time.Second {
						t.Errorf("it asked again after %s", waited)
					}
					if name == "List" && r.URL.Query().Has("watch") {
						t.Error("a single list asked for a watch")
					}
					plainly(w, r, "", item("a"))
				}})
				if name == "Run" {
					j.expect(t, "AWSMachinePool", "down")
				}
				j.expect(t, "AWSMachinePool", "replace a", "up")
			})
		}
	}
}
