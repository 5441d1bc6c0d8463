package resource

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"kube-condition-exporter/exporter/catalog"
)

// Versions are a pool's Kubernetes versions as its object writes them. Text that is no version reads as empty.
type Versions struct {
	Desired, Oldest string
	// OnDesired is how many members run the desired version, where status.versions counts them.
	OnDesired Count
}

type draftVersions struct {
	running []runningVersion
	next    runningVersion // the one being read
}

type runningVersion struct {
	version  []byte
	replicas optionalCount
}

var (
	readOnlyVersion = text(func(d *draft, v []byte) { d.versions.running = append(d.versions.running, runningVersion{version: v}) })
	readVersions    = list(object(draftFields{
		"version":  text(func(d *draft, v []byte) { d.versions.next.version = v }),
		"replicas": count(func(d *draft) *optionalCount { return &d.versions.next.replicas }),
	}), func(d *draft) { d.versions = draftVersions{running: append(d.versions.running, d.versions.next)} })
)

func (d draftVersions) against(desired []byte) Versions {
	v := Versions{Desired: versionText(desired), OnDesired: Unreported}
	for _, running := range d.running {
		text := versionText(running.version)
		v.Oldest = olderVersion(v.Oldest, text)
		if text == "" || v.Desired == "" || !running.replicas.set {
			continue
		}
		if v.OnDesired = max(v.OnDesired, 0); Fulfils(text, v.Desired) {
			v.OnDesired += running.replicas.value
		}
	}
	return v
}

var versionShape = regexp.MustCompile(`^v?\d{1,3}\.\d{1,3}([.+-][\w.+-]{0,40})?$`)

func versionText(raw []byte) string {
	if !versionShape.Match(raw) {
		return ""
	}
	return string(raw)
}

// Fulfils reports whether a node's version is what a spec asks for. EKS chooses the patch by itself.
func Fulfils(running, desired string) bool {
	return ParseMinor(running) == ParseMinor(desired) && (strings.Contains(running, "-eks-") || !isOlder(running, desired))
}

// SetVersion returns the version of a MachineSet that has Machines, and "" for any other object.
func (o *Object) SetVersion() string {
	if o.Kind.Role != catalog.MachineSet || o.Scale == nil || o.Scale.Current <= 0 {
		return ""
	}
	return o.Scale.Versions.Desired
}

// OldestSets holds the oldest SetVersion of each pool. Before Cluster API 1.14
// a MachineDeployment does not say what it runs, but its MachineSets do.
type OldestSets map[poolName]string

type poolName struct{ namespace, cluster, pool string }

// Add takes any object, with the name of its pool.
func (s OldestSets) Add(o *Object, pool string) {
	if version := o.SetVersion(); version != "" {
		name := poolName{o.Namespace, o.Cluster, pool}
		s[name] = olderVersion(s[name], version)
	}
}

// Oldest returns the oldest version that an object runs, or "" if that is not known.
func (s OldestSets) Oldest(o *Object, pool string) string {
	switch {
	case o.Scale == nil:
		return ""
	case o.Scale.Versions.Oldest == "" && o.Kind.Role == catalog.MachineDeployment:
		return s[poolName{o.Namespace, o.Cluster, pool}]
	}
	return o.Scale.Versions.Oldest
}

// olderVersion returns the older of two versions, either of which can be empty.
func olderVersion(a, b string) string {
	if a == "" || isOlder(b, a) {
		return b
	}
	return a
}

func isOlder(a, b string) bool {
	if a == b {
		return false
	}
	x, errA := version.ParseGeneric(a)
	y, errB := version.ParseGeneric(b)
	return errA == nil && errB == nil && x.LessThan(y)
}
