package fleet

import (
	"fmt"
	"strconv"
	"time"
)

// The roles of a pool, which are also variants in its members' templates.
const (
	controlPlane = "controlPlane"
	worker       = "worker"
)

type pool struct {
	*values
	role string
}

type machine struct {
	pool            *pool
	name, claimName string
	state           State
}

// layOut decides what belongs to what, and the names, which must be unique.
func (f *Fleet) layOut() {
	names := namer{dice: f.dice(nameStream, 0), taken: map[string]bool{}}
	for i := 0; i < f.options.Machines; i += machinesPerNodePool {
		f.addNodePool(min(machinesPerNodePool, f.options.Machines-i))
	}
	for range f.options.Machines / MachinesPerCluster {
		cluster, first := f.addCluster(), len(f.machines)
		for _, p := range []struct {
			suffix string
			size   int
		}{{"control-plane", controlPlaneSize}, {"system", 3}, {"general", 20}, {"batch", 12}, {"memory", 8}, {"ingress", 4}} {
			f.addPool(cluster, p.suffix, p.size, names)
		}
		f.countWorkers(cluster, f.machines[first+controlPlaneSize:])
	}
}

func (f *Fleet) addNodePool(size int) {
	index := len(f.nodePools)
	d := f.dice(nodePoolStream, index)
	v := f.born(d, nil, 90*day, 400*day, "NodePool")
	name := fmt.Sprintf("%s-%d", d.pick("general", "batch", "spot", "memory-optimized", "ci-runners"), index)
	v.own["name"], v.own["nodePool"] = name, name
	v.own["nodePoolHash"] = strconv.FormatUint(d.Uint64(), 10)
	v.own["replicas"] = strconv.Itoa(size)
	f.nodePools = append(f.nodePools, v)
}

func (f *Fleet) addCluster() *values {
	index := len(f.clusters)
	d := f.dice(clusterStream, index)
	v := f.born(d, nil, 90*day, 700*day, "Cluster", "AWSCluster")
	team := d.pick("payments", "search", "storefront", "logistics", "identity", "analytics", "billing", "media", "platform", "support", "ml", "edge")
	stage := d.pick("prod", "prod", "staging", "dev")
	name := fmt.Sprintf("%s-%s-%d", team, stage, index)
	v.own["name"], v.own["cluster"], v.own["namespace"] = name, name, team+"-"+stage
	v.own["vpc"], v.own["securityGroup"], v.own["image"] = d.awsID(), d.awsID(), d.awsID()
	v.own["caHash"] = d.text(hexAlphabet, 64)
	f.clusters = append(f.clusters, v)
	return v
}

func (f *Fleet) addPool(cluster *values, suffix string, size int, names namer) {
	d := f.dice(poolStream, len(f.pools))
	p := &pool{values: f.born(d, cluster, 30*day, 89*day, "KubeadmControlPlane", "MachineDeployment", "MachineSet"), role: controlPlane}
	name := cluster.get("name") + "-" + suffix
	p.own["name"], p.own["pool"], p.own["role"] = name, name, suffix
	prefix := name
	if len(f.machines)%MachinesPerCluster >= controlPlaneSize {
		p.role, prefix = worker, names.generate(name)
		p.own["set"] = prefix
		p.own["hash"] = strconv.Itoa(int(d.Uint32())) + prefix[len(name):]
	}
	first := len(f.machines)
	for i := first; i < first+size; i++ {
		f.machines = append(f.machines, machine{
			pool:      p,
			name:      names.generate(prefix),
			claimName: names.generate(f.nodePools[i/machinesPerNodePool].get("name")),
			state:     f.initialState(i),
		})
	}
	f.countWorkers(p.values, f.machines[first:])
	f.pools = append(f.pools, p)
}

// initialState spreads the failures evenly over the workers.
func (f *Fleet) initialState(i int) State {
	inCluster := i%MachinesPerCluster - controlPlaneSize
	if inCluster < 0 {
		return Healthy
	}
	position := i/MachinesPerCluster*workersPerCluster + inCluster
	workers := f.options.Machines / MachinesPerCluster * workersPerCluster
	before := position * f.options.Failing / workers
	switch {
	case before == (position+1)*f.options.Failing/workers:
		return Healthy
	case before%2 == 0:
		return DrainBlocked
	default:
		return NodeNotReady
	}
}

func (f *Fleet) countWorkers(parent *values, members []machine) {
	available := len(members)
	for _, m := range members {
		if m.state != Healthy {
			available--
			parent.own["culprit"] = m.name
			parent.own["changed"] = timestamp(f.options.Now.Add(-failingFor))
		}
	}
	parent.own["replicas"], parent.own["available"] = strconv.Itoa(len(members)), strconv.Itoa(available)
}

func (f *Fleet) machineValues(i int) *values {
	d := f.dice(machineStream, i)
	v := f.born(d, f.machines[i].pool.values, 6*time.Hour, 29*day, "Machine", "AWSMachine", "KubeadmConfig")
	d.addInstance(v)
	v.own["name"] = f.machines[i].name
	v.own["bootID"], v.own["systemUUID"], v.own["machineID"] = d.uid(), d.uid(), d.text(hexAlphabet, 32)
	v.own["token"] = d.text(nameAlphabet, 6) + "." + d.text(nameAlphabet, 16)
	v.own["pod"] = "orders-" + d.text(nameAlphabet, 10) + "-" + d.text(nameAlphabet, 5)
	return v
}

func (f *Fleet) nodeClaimValues(i int) *values {
	d := f.dice(nodeClaimStream, i)
	v := f.born(d, f.nodePools[i/machinesPerNodePool], 2*time.Hour, 29*day, "NodeClaim")
	d.addInstance(v)
	v.own["name"] = f.machines[i].claimName
	return v
}

// namer completes a name as the API server does a generateName.
type namer struct {
	dice  dice
	taken map[string]bool
}

func (n namer) generate(prefix string) string {
	for {
		if name := prefix + "-" + n.dice.text(nameAlphabet, 5); !n.taken[name] {
			n.taken[name] = true
			return name
		}
	}
}
