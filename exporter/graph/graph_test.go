package graph

import (
	"slices"
	"testing"

	"kube-condition-exporter/exporter/resource/resourcetest"
)

func names(g *Graph, n *Node) (all []string) {
	for ancestor := range g.Ancestors(n) {
		all = append(all, ancestor.Object.Name)
	}
	return all
}

func TestTheOrderOfArrivalLeavesNoTrace(t *testing.T) {
	m := resourcetest.New(t, "")
	ids := []string{"Cluster/c", "MachineDeployment/d<Cluster/c", "MachineSet/s<MachineDeployment/d", "Machine/m<MachineSet/s", "AWSMachine/i<Machine/m"}
	for first := range ids {
		for _, backwards := range []bool{false, true} {
			order := slices.Concat(ids[first:], ids[:first])
			if backwards {
				slices.Reverse(order)
			}
			g := New(func(*Entry, Entry) {})
			for _, id := range order {
				g.Put(m.Object(id, "", ""))
			}
			instance := g.Find(m.Object("AWSMachine/i", "", "").Key())
			if got := names(g, instance); instance.Pool != "d" || !slices.Equal(got, []string{"m", "s", "d", "c"}) {
				t.Errorf("after %v the pool is %q and the ancestors are %v", order, instance.Pool, got)
			}
		}
	}
}

func TestAnOwnerThatCannotBeSeenIsBridged(t *testing.T) {
	m, g := resourcetest.New(t, ""), New(func(*Entry, Entry) {})
	cluster, pool := g.Put(m.Object("Cluster/c", "", "")), g.Put(m.Object("MachineDeployment/d<Cluster/c", "", ""))
	other := g.Put(m.Object("MachineDeployment/e<Cluster/c", "", ""))
	set := g.Put(m.Object("MachineSet/s<MachineDeployment/d", "", ""))
	machine := g.Put(m.Object("Machine/m<MachineSet/s", "", ""))
	g.Remove(set)
	if g.Parent(machine) != pool || !g.BelongsTo(machine, cluster) || g.BelongsTo(machine, other) || g.BelongsTo(pool, machine) {
		t.Errorf("the Machine's ancestors are %v", names(g, machine))
	}
	for _, n := range []*Node{cluster, machine, other, pool} {
		g.Remove(n)
	}
	if len(g.nodes) != 0 {
		t.Errorf("an emptied graph still holds %v", g.nodes)
	}
}

func TestACycleOfOwnersEnds(t *testing.T) {
	m, g := resourcetest.New(t, ""), New(func(*Entry, Entry) {})
	g.Put(m.Object("Machine/a<Machine/b", "", ""))
	b := g.Put(m.Object("Machine/b<Machine/a", "", ""))
	below := g.Put(m.Object("AWSMachine/i<Machine/b", "", ""))
	if got := names(g, b); !slices.Equal(got, []string{"a"}) {
		t.Errorf("the ancestors of one in the cycle are %v", got)
	}
	if got := names(g, below); len(got) != MaxDepth {
		t.Errorf("the ancestors of one below it are %v", got)
	}
}
