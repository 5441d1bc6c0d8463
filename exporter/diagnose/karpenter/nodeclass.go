package karpenter

import (
	"slices"
	"strings"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/diagnose"
	"kube-condition-exporter/exporter/graph"
	"kube-condition-exporter/exporter/resource"
)

const maxUsersNamed = 10

// NodeClass covers a node class that a NodePool uses, and a NodePool whose class is not there to blame.
func NodeClass(v *diagnose.View, n *graph.Node) []diagnose.Symptom {
	var (
		s     diagnose.Symptom
		found bool
	)
	switch {
	case n.Role() == catalog.NodeClass && broken(n):
		s, found = classTrouble(v, n)
	case n.Role() == catalog.NodePool && n.Object.Deletion == nil:
		s, found = poolWithoutClass(v, n)
		if restarted := v.History.RestartedAt(); v.NodeClass(n) == nil && s.Onset.Known && s.Onset.At < restarted {
			s.Await(restarted.Add(diagnose.Settle), "its class may only just have been deleted, to be made again")
		}
	}
	if !found {
		return nil
	}
	return []diagnose.Symptom{s}
}

func broken(class *graph.Node) bool {
	return class.Exists() && (class.Object.Deletion != nil || class.Object.Speaks())
}

func classTrouble(v *diagnose.View, n *graph.Node) (s diagnose.Symptom, found bool) {
	users := usersOfClasses.Of(v)[n]
	// Where NodePools cannot be seen, one is assumed.
	if len(users) == 0 && v.History.Listed(catalog.NodePool, catalog.KindID{}) {
		return s, false
	}
	s, found = v.Trouble(n, catalog.NodeClassNotReady, catalog.Cause, true)
	if found && s.State == catalog.Progressing && s.Onset.At <= n.Object.Created {
		s.Onset.At = max(s.Onset.At, n.Object.Condition("Ready").Changed) // a condition that a new release adds has its object's age
	}
	if deletion := n.Object.Deletion; deletion != nil {
		s, found = diagnose.Symptom{Alert: catalog.NodeClassNotReady, State: catalog.Failed, Signal: catalog.Cause, Onset: diagnose.Since(deletion.Requested)}, true
		s.Message = "The node class is being deleted, so no node can be launched with it"
	}
	if found && len(users) > 0 {
		addUsers(v, n, &s, users)
	}
	return s, found
}

// addUsers names a class's NodePools in its symptom, and times it by what they say.
func addUsers(v *diagnose.View, n *graph.Node, s *diagnose.Symptom, users []*resource.Object) {
	firstUse, names := v.Now, make([]string, 0, len(users))
	for _, pool := range users {
		used := pool.Created
		switch unready := pool.Condition("NodeClassReady").When("False"); {
		case unready.Sub(max(s.Onset.At, n.Object.Condition(s.Condition).Changed)) > diagnose.Settle:
			used = unready // it was pointed at the class then
		case unready != 0 && unready < n.Object.Created && s.State == catalog.Failed:
			s.Onset.Known = false // a class that is made again under its name starts its conditions anew, and its pools do not
		}
		firstUse, names = min(firstUse, used), append(names, pool.Name)
	}
	s.Delays = append(s.Delays, diagnose.Delay{Until: firstUse.Add(v.Threshold(n, catalog.NodeClassNotReady)), Why: "its first NodePool has only just come to use it"})
	s.Message += " (used by the NodePools: " + strings.Join(names[:min(len(names), maxUsersNamed)], ", ") + ")"
}

func poolWithoutClass(v *diagnose.View, n *graph.Node) (diagnose.Symptom, bool) {
	ref := n.Object.NodeClass
	if n.Object.ConditionCount() > 0 || ref == nil {
		return v.Trouble(n, catalog.NodeClassNotReady, catalog.MirrorsNodeClass, true)
	}
	// A NodePool of Karpenter 0.37 has no conditions.
	s := diagnose.Symptom{Alert: catalog.NodeClassNotReady, State: catalog.Failed, Signal: catalog.MirrorsNodeClass}
	if class := v.NodeClass(n); class != nil {
		s.Message = "Its node class " + ref.Name + " is not ready"
		return s, broken(class)
	}
	s.Message = "Its node class " + ref.Name + " does not exist"
	return s, v.History.Listed(catalog.NodeClass, ref.Kind)
}

// usersOfClasses holds the NodePools that launch with each class, by name.
var usersOfClasses = &diagnose.Index[map[*graph.Node][]*resource.Object]{Build: func(v *diagnose.View) map[*graph.Node][]*resource.Object {
	users := map[*graph.Node][]*resource.Object{}
	for pool := range v.All(catalog.NodePool) {
		if class := v.NodeClass(pool); class != nil && pool.Object.Deletion == nil {
			users[class] = append(users[class], pool.Object)
		}
	}
	for _, pools := range users {
		slices.SortFunc(pools, graph.ByName)
	}
	return users
}}

// leavingClaims holds, for each class, a claim that is being deleted.
var leavingClaims = diagnose.FirstBy((*diagnose.View).NodeClass, func(n *graph.Node) bool { return n.Role() == catalog.NodeClaim && n.Object.Deletion != nil })

// The inhibitions that have to do with node classes.
var (
	BrokenClass = diagnose.Inhibition{
		Name: "its node class is not ready",
		Of:   []*catalog.Alert{catalog.NodeClassNotReady, catalog.ProvisioningFailed, catalog.ProvisioningStuck, catalog.ReconcileStalled},
		Cause: func(s *diagnose.Scene, n *graph.Node, symptom *diagnose.Symptom) (cause diagnose.Cause) {
			switch class := s.NodeClass(n); {
			case class == nil, n.Object.Condition("Launched").Is("True"):
			case broken(class):
				cause.Node = class
			case symptom.Alert == catalog.NodeClassNotReady || class.Object.LastChange() > symptom.Onset.At:
				cause.Ended = class.Object.LastChange()
			}
			return cause
		},
	}
	MissingClass = diagnose.Inhibition{
		Name: "its node class is missing", Of: []*catalog.Alert{catalog.ProvisioningFailed},
		Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) diagnose.Cause {
			return diagnose.If(s.Stands(n, func(f *diagnose.Finding) bool { return f.Alert == catalog.NodeClassNotReady }), n)
		},
	}
	ClassWaitsForClaims = diagnose.Inhibition{
		Name: "its deletion waits for its NodeClaims", Of: []*catalog.Alert{catalog.DeletionStuck},
		Cause: func(s *diagnose.Scene, n *graph.Node, _ *diagnose.Symptom) (cause diagnose.Cause) {
			if n.Role() == catalog.NodeClass {
				cause.Node = leavingClaims.Of(s.View)[n]
			}
			return cause
		},
	}
)
