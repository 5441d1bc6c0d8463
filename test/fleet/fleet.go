// Package fleet generates a large, realistic fleet of Cluster API 1.14, CAPA
// and Karpenter objects as JSON. Each machine is a Machine, an AWSMachine, a
// KubeadmConfig and a NodeClaim. A cluster has 50 machines: three in its
// control plane and the rest in five MachineDeployments. A NodePool has 250.
package fleet

import (
	"fmt"
	"iter"
	"sync"
	"time"

	"kube-condition-exporter/test/story"
)

// MachinesPerCluster is the step in which a fleet grows.
const MachinesPerCluster = 50

const (
	controlPlaneSize    = 3
	workersPerCluster   = MachinesPerCluster - controlPlaneSize
	machinesPerNodePool = 250
	// failingFor is past every threshold that applies to a failing machine.
	failingFor = 2 * time.Hour
)

// Options describe a fleet. Equal options give equal bytes.
type Options struct {
	// Machines is a multiple of MachinesPerCluster.
	Machines int
	// Failing is how many workers have a finding that is due: half a blocked
	// drain, half a dead Node. They are spread evenly over the pools.
	Failing int
	Seed    uint64
	// Now is the moment from which the objects' times are dated back.
	Now time.Time
}

// Object is one object as the API server stores it: with no resourceVersion.
type Object struct {
	Kind            story.Kind
	Namespace, Name string
	JSON            []byte
	// ListedConditions is the length of status.conditions. ConditionTypes
	// also counts the types that only the deprecated list has.
	ListedConditions, ConditionTypes int
}

// State is what is going on with a Machine.
type State string

// The states of a Machine.
const (
	// Healthy is the Machine as it has been since it came up.
	Healthy State = ""
	// NodeNotReady has a Node that is not ready. Its finding is due 15m later.
	NodeNotReady State = "NodeNotReady"
	// Recovered is healthy again after NodeNotReady.
	Recovered State = "Recovered"
	// Outdated waits for its turn in a rollout.
	Outdated State = "Outdated"
	// DrainBlocked is being deleted, and held by a PodDisruptionBudget. Its
	// finding is due 30m later.
	DrainBlocked State = "DrainBlocked"
)

// Fleet renders objects on demand. It is safe for concurrent use.
type Fleet struct {
	options   Options
	clusters  []*values
	pools     []*pool
	nodePools []*values
	machines  []machine
	templates sync.Map
}

// New lays out a fleet.
func New(options Options) (*Fleet, error) {
	if options.Machines <= 0 || options.Machines%MachinesPerCluster != 0 {
		return nil, fmt.Errorf("a fleet cannot have %d machines: choose a multiple of %d", options.Machines, MachinesPerCluster)
	}
	workers := options.Machines / MachinesPerCluster * workersPerCluster
	if options.Failing < 0 || options.Failing > workers {
		return nil, fmt.Errorf("%d machines cannot fail: the fleet has %d workers", options.Failing, workers)
	}
	f := &Fleet{options: options}
	f.layOut()
	return f, nil
}

// Machines returns how many machines the fleet has.
func (f *Fleet) Machines() int { return len(f.machines) }

// Failing returns how many findings are due in the fleet that Objects gives.
func (f *Fleet) Failing() int { return f.options.Failing }

// Fails tells whether machine i is one of the failing ones.
func (f *Fleet) Fails(i int) bool { return f.machines[i].state != Healthy }

// Objects yields the whole fleet, owners before what they own.
func (f *Fleet) Objects() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for _, parent := range f.parents() {
			if !yield(parent) {
				return
			}
		}
		for i := range f.machines {
			for _, object := range f.Members(i) {
				if !yield(object) {
					return
				}
			}
		}
	}
}

// Members returns the four objects of machine i, its Machine first.
func (f *Fleet) Members(i int) []Object {
	m, v := f.machines[i], f.machineValues(i)
	return []Object{
		f.renderMachine(m, v, m.state, f.options.Now.Add(-failingFor-time.Duration(i%3600)*time.Second)),
		f.render("AWSMachine", v, m.pool.role),
		f.render("KubeadmConfig", v, m.pool.role),
		f.render("NodeClaim", f.nodeClaimValues(i)),
	}
}

// Machine returns the Machine of machine i, in a state that began at since.
func (f *Fleet) Machine(i int, state State, since time.Time) Object {
	return f.renderMachine(f.machines[i], f.machineValues(i), state, since)
}

// FailingMachine returns the Machine of machine i with a Node that has long been dead.
// Three of its conditions quote an error of 1 kB, which differs by machine and attempt.
func (f *Fleet) FailingMachine(i, attempt int) Object {
	v, d := f.machineValues(i), f.dice(messageStream, i*100+attempt)
	trouble := fmt.Sprintf("attempt %d failed", attempt)
	for len(trouble) < 900 {
		trouble += fmt.Sprintf("; rpc error: code = Unknown desc = failed to create sandbox for pod shop/orders-%s: interface eni-%s has no free address in 10.0.%d.0/24",
			d.text(nameAlphabet, 5), d.awsID(), d.IntN(256))
	}
	v.own["trouble"] = trouble
	return f.renderMachine(f.machines[i], v, "Failing", f.options.Now.Add(-failingFor))
}

func (f *Fleet) renderMachine(m machine, v *values, state State, since time.Time) Object {
	if state == Healthy {
		return f.render("Machine", v, m.pool.role)
	}
	v.own["changed"] = timestamp(since)
	return f.render("Machine", v, m.pool.role, string(state))
}

func (f *Fleet) parents() []Object {
	var objects []Object
	for _, v := range f.nodePools {
		objects = append(objects, f.render("NodePool", v))
	}
	for _, v := range f.clusters {
		objects = append(objects, f.render("Cluster", v, degradation(v)...), f.render("AWSCluster", v))
	}
	for _, p := range f.pools {
		if p.role == controlPlane {
			objects = append(objects, f.render("KubeadmControlPlane", p.values))
			continue
		}
		set := &values{own: map[string]string{"name": p.get("set")}, owner: p.values}
		objects = append(objects,
			f.render("MachineDeployment", p.values, degradation(p.values)...),
			f.render("MachineSet", set, degradation(p.values)...))
	}
	return objects
}

// degradation names the variant of a parent that mirrors a failing member.
func degradation(v *values) []string {
	if v.own["culprit"] == "" {
		return nil
	}
	return []string{"degraded"}
}
