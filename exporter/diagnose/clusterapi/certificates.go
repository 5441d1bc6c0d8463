package clusterapi

import (
	"cmp"
	"fmt"
	"time"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

// certificateNotice is how long before they expire certificates that nothing renews are due, at the default threshold.
const certificateNotice = 14 * 24 * time.Hour

// Certificates covers a control plane whose Machines' certificates expire soon.
func Certificates(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	if n.Role() != catalog.ControlPlane {
		return nil
	}
	var first *resource.Object
	for machine := range n.Machines() {
		if m := machine.Object; m.CertificatesExpire != 0 && m.Deletion == nil &&
			(first == nil || cmp.Or(cmp.Compare(m.CertificatesExpire, first.CertificatesExpire), graph.ByName(m, first)) < 0) {
			first = m
		}
	}
	if first == nil {
		return nil
	}
	alert, lead, outlook := catalog.CertificatesExpiring, n.Object.Scale.RenewBefore, "The control plane should have replaced it by now"
	if lead == 0 {
		lead, outlook = certificateNotice+alert.Threshold, "The control plane is not set to renew them, so roll it out before then"
	}
	since := first.CertificatesExpire.Add(-lead)
	if v.Now < since.Add(v.Threshold(n, alert)) {
		return nil // nothing is wrong with a renewal that is only coming up
	}
	var delays []diagnose.Delay
	if c := rollingCondition(n.Object); c.Exists() && n.Object.Scale.RenewBefore != 0 {
		delays = []diagnose.Delay{{Until: c.Changed.Add(v.Threshold(n, alert)), Why: "the control plane is replacing its Machines"}}
	}
	return []diagnose.Symptom{{
		Alert: alert, State: catalog.Failed, Standing: diagnose.Chronic, Onset: diagnose.Since(since), Delays: delays,
		Evidence: diagnose.Evidence{Message: fmt.Sprintf("The certificates of the Machine %s expire at %s. %s",
			first.Name, first.CertificatesExpire.UTC().Format("2006-01-02 15:04 UTC"), outlook)},
	}}
}
