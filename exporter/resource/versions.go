package resource

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"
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
		v.Oldest = OlderVersion(v.Oldest, text)
		if text == "" || v.Desired == "" || !running.replicas.set {
			continue
		}
		if v.OnDesired = max(v.OnDesired, 0); fulfils(text, v.Desired) {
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

// fulfils reports whether a node's version is what a spec asks for. EKS chooses the patch by itself.
func fulfils(running, desired string) bool {
	return ParseMinor(running) == ParseMinor(desired) && (strings.Contains(running, "-eks-") || !isOlder(running, desired))
}

// OlderVersion returns the older of two versions, either of which can be empty.
func OlderVersion(a, b string) string {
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
