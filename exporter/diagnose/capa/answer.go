package capa

import (
	"slices"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/history"
	"kube-condition-exporter/exporter/resource"
)

// Answer is the fact of what AWS says about a nodegroup, a control plane or an Auto Scaling group.
type Answer struct {
	// At is when AWS was asked, and Until when a newer answer is overdue. Until the first answer, At is 0.
	At, Until resource.Time
	// Attempts are oldest first. Of each type, they are those since the last that succeeded.
	Attempts []Attempt

	// The rest is known only of a nodegroup, and Config can be nil even so.
	InForce Target
	Config  *resource.NodegroupConfig
	Desired resource.Count
	// Active is set while its status is ACTIVE.
	Active bool
	// Trouble is its last status other than a sound one, with its health issues.
	Trouble string
}

// The types of attempt that are read more closely than the rest.
const (
	VersionUpdate   = "VersionUpdate"
	ConfigUpdate    = "ConfigUpdate"
	InstanceRefresh = "InstanceRefresh"
)

// Attempt is an update or an instance refresh.
type Attempt struct {
	Type   string
	Target Target
	// State is Progressing, Failed or OK, and 0 for one that was cancelled.
	State catalog.State
	// Code is that of its first error, and Errors has them all in words.
	Code, Errors string
	// Ended is 0 unless AWS tells it, or the attempt was seen to end. LearntAt is when its state became known.
	Created, Ended, LearntAt resource.Time
}

// ID implements history.Fact.
func (*Answer) ID() string { return "aws" }

// Alarming implements history.Fact.
func (a *Answer) Alarming() bool { return a.At == 0 || len(a.Attempts) > 0 }

// Watched implements history.Fact.
func (*Answer) Watched() bool { return false }

// latest returns the last attempt that fits, or nil.
func (a *Answer) latest(fits func(Attempt) bool) *Attempt {
	for i, attempt := range slices.Backward(a.Attempts) {
		if fits(attempt) {
			return &a.Attempts[i]
		}
	}
	return nil
}

// Running returns the attempt that is under way, or nil.
func (a *Answer) Running() *Attempt {
	return a.latest(func(attempt Attempt) bool { return attempt.State == catalog.Progressing })
}

// AnswerAbout returns nil unless AWS is asked about the object.
func AnswerAbout(h *history.History, n *graph.Node) *Answer {
	for _, answer := range history.Facts[*Answer](h, n.Object.Key()) {
		return answer
	}
	return nil
}

// Place is where an object's counterpart is in AWS. With neither of the last two names, it is the cluster itself.
type Place struct{ Region, Cluster, Nodegroup, AutoScalingGroup string }

// Locate returns the place of a nodegroup, a control plane or an Auto Scaling group, if all its names are known.
func Locate(g *graph.Graph, n *graph.Node) (Place, bool) {
	own := n.Object.AWS
	if own == nil {
		return Place{}, false
	}
	if n.Role() == catalog.ControlPlane {
		return Place{Region: own.Region, Cluster: own.Cluster}, own.Region != "" && own.Cluster != ""
	}
	home := g.Cluster(n).First(func(part *graph.Node) bool {
		names := part.Object.AWS
		return names != nil && names.Region != "" && (names.Cluster != "" || own.Nodegroup == "")
	})
	switch {
	case home == nil:
	case own.Nodegroup != "":
		return Place{Region: home.Object.AWS.Region, Cluster: home.Object.AWS.Cluster, Nodegroup: own.Nodegroup}, true
	case own.AutoScalingGroup != "":
		return Place{Region: home.Object.AWS.Region, AutoScalingGroup: own.AutoScalingGroup}, true
	}
	return Place{}, false
}
