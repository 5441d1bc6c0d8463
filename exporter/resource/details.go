package resource

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
)

// The lists here are long and seldom matter, so a draft keeps their JSON, whose
// syntax has been checked, and they are read only when an object needs them.

func (dec *Decoder) extras(d *draft) Extras {
	role := dec.kind.Role
	e := Extras{Failure: dec.message(firstOf(d.failureMessage, d.failureReason)), Deletion: d.deletion(), Scale: d.scale(role), AWS: d.inAWS(dec.kind)}
	if d.phaseFailed && e.Failure != "" {
		e.FailedAt = d.phaseChanged
	}
	switch role {
	case catalog.Machine:
		e.CertificatesExpire = d.certificatesExpire
	case catalog.ControlPlane:
		e.AddonIssue = dec.message([]byte(strings.Join(later(readAddons, d.addons).broken, "; ")))
	case catalog.NodePool:
		e.Freezes = d.freezes()
	case catalog.HealthCheck:
		if d.targets != nil && slices.ContainsFunc(slices.Concat(d.conditions, d.v1beta2), func(c draftCondition) bool {
			return string(c.conditionType) == "RemediationAllowed" && string(c.status) == "False"
		}) {
			e.Targets = new(slices.Sorted(slices.Values(later(readNames, d.targets))))
		}
	}
	return e
}

func later[D any](read reader[D], json []byte) (result D) {
	if json != nil {
		_ = read(&result, jx.DecodeBytes(json))
	}
	return result
}

var readNames = list(text(func(names *[]string, v []byte) { *names = append(*names, clean(v, maxNameBytes)) }), nil)

// addons is the add-on being read, and a sentence for each broken one so far.
type addons struct {
	name, status   string
	issues, broken []string
}

var readAddonIssue = text(func(a *addons, v []byte) { a.issues = append(a.issues, string(v)) })

var readAddons = list(object(fields[addons]{
	"name":   text(func(a *addons, v []byte) { a.name = string(v) }),
	"status": text(func(a *addons, v []byte) { a.status = string(v) }),
	"issues": list(object(fields[addons]{"code": readAddonIssue, "message": readAddonIssue}), nil),
}), func(a *addons) {
	if a.status == "DEGRADED" || strings.HasSuffix(a.status, "_FAILED") {
		a.broken = append(a.broken, strings.Join(append([]string{fmt.Sprintf("The add-on %s is %s", a.name, a.status)}, a.issues...), ": "))
	}
	*a = addons{broken: a.broken}
})

// fieldManager is an entry of managedFields, and the latest edit among those read so far.
type fieldManager struct {
	at, latest  Time
	subresource bool
}

var readManagedFields = list(object(fields[fieldManager]{
	"time":        timestamp(func(m *fieldManager, v Time) { m.at = v }),
	"subresource": text(func(m *fieldManager, v []byte) { m.subresource = string(v) == "status" }),
}), func(m *fieldManager) {
	if !m.subresource {
		m.latest = max(m.latest, m.at)
	}
	m.at, m.subresource = 0, false
})
