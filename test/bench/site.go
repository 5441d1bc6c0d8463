package main

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"os"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"

	"kube-condition-exporter/test/bench/standin"
	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/fleet"
)

// largestRealFleet keeps kube-apiserver, which caches every object decoded,
// within the memory of an ordinary machine.
const largestRealFleet = 20_000

type siteOptions struct {
	machines, failing int
	// nodes adds a Node for each machine, on the stand-in.
	nodes bool
}

// site is an API server that holds a fleet, and the record of what it holds.
type site struct {
	server, kubeconfig string
	dir                string // scratch space
	write              func(context.Context, fleet.Object) error
	// awaitCache returns once the server's watch cache has every write.
	awaitCache func(context.Context) error
	stopServer func()

	fleet    *fleet.Fleet
	contents contents
	// The place that churn has reached, and the machines that it left troubled.
	cursor   int
	notReady []int
}

// contents is what a complete scrape must show.
type contents struct {
	objects, listedConditions, conditionTypes int
	// marked holds the names of the Machines that have the marker.
	marked map[string]bool
	// attempt is that of the failing Machines' messages, or 0.
	attempt int
}

// marker is the reason by which a scrape shows that it has the updates.
const marker = "NodeNotReady"

// onSite loads a fleet into a new API server, calls use, and cleans up.
func (b *bench) onSite(ctx context.Context, options siteOptions, use func(*site) error) (err error) {
	s := &site{contents: contents{marked: map[string]bool{}}}
	if s.fleet, err = fleet.New(fleet.Options{Machines: options.machines, Failing: options.failing, Seed: 1, Now: time.Now()}); err != nil {
		return err
	}
	if s.dir, err = os.MkdirTemp("", "kube-condition-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(s.dir)
	var crds []*cluster.CRD
	for _, kind := range fleet.Kinds() {
		crds = append(crds, cluster.SmallCRD(kind))
	}
	start := s.startReal
	if b.standIn || options.machines > largestRealFleet {
		start = s.startStandIn
	}
	b.log.Printf("loading %d machines", options.machines)
	err = start(ctx, crds, options)
	if s.stopServer != nil {
		defer s.stopServer()
	}
	if err != nil {
		return err
	}
	debug.FreeOSMemory() // now, rather than beside a measurement
	return use(s)
}

func (s *site) startStandIn(ctx context.Context, crds []*cluster.CRD, options siteOptions) error {
	server, err := standin.Start(crds)
	if err != nil {
		return err
	}
	s.server, s.stopServer = "stand-in", server.Stop
	s.write = func(_ context.Context, o fleet.Object) error {
		return server.Put(o.Kind.Kind, o.Namespace, o.Name, o.JSON)
	}
	if s.kubeconfig, err = cluster.WriteKubeconfig(s.dir, server.Config()); err != nil {
		return err
	}
	s.awaitCache = func(context.Context) error { return nil }
	for i := 0; options.nodes && i < options.machines; i++ {
		if err := s.write(ctx, s.fleet.Node(i)); err != nil {
			return err
		}
	}
	return s.load(ctx)
}

func (s *site) startReal(ctx context.Context, crds []*cluster.CRD, _ siteOptions) error {
	c, err := cluster.Start(ctx, cluster.Options{})
	if err != nil {
		return err
	}
	s.kubeconfig, s.stopServer = c.Kubeconfig, c.Stop
	s.write = func(ctx context.Context, o fleet.Object) error { return c.Put(ctx, o.JSON) }
	version, err := c.Client.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	s.server = "kube-apiserver " + version.GitVersion
	if err := c.InstallCRDs(ctx, crds...); err != nil {
		return err
	}
	if err := s.load(ctx); err != nil {
		return err
	}
	client, err := metadata.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	// The server fills a kind's cache at the first request for it, which must not be a contender's.
	s.awaitCache = func(ctx context.Context) error {
		return cluster.Eventually(ctx, 10*time.Minute, func() error { return cacheIsCurrent(ctx, client) })
	}
	return s.awaitCache(ctx)
}

func (s *site) load(ctx context.Context) error {
	return s.writeAll(ctx, func(yield func(fleet.Object) bool) {
		for object := range s.fleet.Objects() {
			s.contents.objects++
			s.contents.listedConditions += object.ListedConditions
			s.contents.conditionTypes += object.ConditionTypes
			if !yield(object) {
				return
			}
		}
	})
}

func (s *site) writeAll(ctx context.Context, objects iter.Seq[fleet.Object]) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(64)
	for object := range objects {
		if ctx.Err() != nil {
			break
		}
		s.contents.mark(object)
		group.Go(func() error { return s.write(ctx, object) })
	}
	return group.Wait()
}

// cacheIsCurrent learns the latest resourceVersion from a consistent list, and asks each kind's cache for at least that.
func cacheIsCurrent(ctx context.Context, client metadata.Interface) error {
	for _, kind := range fleet.Kinds() {
		objects := client.Resource(schema.GroupVersionResource{Group: kind.Group, Version: kind.Version, Resource: kind.Plural})
		latest, err := objects.List(ctx, metav1.ListOptions{Limit: 1})
		if err != nil {
			return err
		}
		if _, err := objects.List(ctx, metav1.ListOptions{ResourceVersion: latest.ResourceVersion, FieldSelector: "metadata.name=none"}); err != nil {
			return err
		}
	}
	return nil
}

func (c *contents) mark(object fleet.Object) {
	if object.Kind.Kind != "Machine" {
		return
	}
	delete(c.marked, object.Name)
	if bytes.Contains(object.JSON, []byte(`"reason":"`+marker+`"`)) {
		c.marked[object.Name] = true
	}
}

func (s *site) String() string {
	return fmt.Sprintf("%s machines (%s objects) on %s", count(float64(s.fleet.Machines())), count(float64(s.contents.objects)), s.server)
}
