// Package resourcetest makes records for tests.
package resourcetest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-faster/jx"
	"sigs.k8s.io/yaml"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

// At returns a moment of a test, whose time 0 falls on a whole hour.
func At(d time.Duration) resource.Time { return resource.Time(1_800_000_000).Add(d) }

// Maker makes records under one catalog.
type Maker struct {
	Catalog *catalog.Catalog
	t       testing.TB
}

// New returns a Maker for a config file's content.
func New(t testing.TB, config string) Maker {
	t.Helper()
	known, err := catalog.Load([]byte(config))
	if err != nil {
		t.Fatal(err)
	}
	return Maker{known, t}
}

// Kind returns a kind of Cluster API, CAPA or Karpenter.
func (m Maker) Kind(kind string) *catalog.Kind {
	group := "cluster.x-k8s.io"
	switch {
	case strings.HasSuffix(kind, "ControlPlane"):
		group = "controlplane." + group
	case strings.HasPrefix(kind, "AWS"):
		group = "infrastructure." + group
	case strings.HasPrefix(kind, "Node"):
		group = "karpenter.sh"
	}
	return m.Catalog.Kind(catalog.GroupKind{Group: group, Kind: kind})
}

var relativeTime = regexp.MustCompile(`@-?[0-9hms]+`)

// Object decodes "Kind/name", or "Kind/name<Kind/owner", of the cluster c in the namespace ns.
// metadata and rest are fields of YAML flow maps, in which @5m is a time.
func (m Maker) Object(id, metadata, rest string) *resource.Object {
	m.t.Helper()
	id, owner, owned := strings.Cut(id, "<")
	kind, name, _ := strings.Cut(id, "/")
	fields := []string{"name: '" + name + "'", "namespace: ns", "creationTimestamp: @-72h", "labels: {cluster.x-k8s.io/cluster-name: c}"}
	if owned {
		ownerKind, ownerName, _ := strings.Cut(owner, "/")
		fields = append(fields, fmt.Sprintf("ownerReferences: [{apiVersion: %s/v1, kind: %s, name: %s}]", m.Kind(ownerKind).Group, ownerKind, ownerName))
	}
	text := relativeTime.ReplaceAllStringFunc(fmt.Sprintf("{metadata: {%s}, %s}", strings.Join(append(fields, metadata), ", "), rest), func(at string) string {
		d, _ := time.ParseDuration(at[1:])
		return `"` + At(d).UTC().Format(time.RFC3339) + `"`
	})
	json, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		m.t.Fatal(err)
	}
	object, _, err := resource.NewDecoder(m.Kind(kind), resource.Options{Catalog: m.Catalog}).Decode(jx.DecodeBytes(json))
	if err != nil {
		m.t.Fatal(err)
	}
	return object
}
