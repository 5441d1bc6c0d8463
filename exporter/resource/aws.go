package resource

import (
	"regexp"

	"kube-condition-exporter/exporter/catalog"
)

// AWS is what one of CAPA's objects says of its counterpart in AWS. Each kind gives only some of the names.
type AWS struct {
	Region, Cluster, Nodegroup, AutoScalingGroup string
	// Generation counts the changes to the spec.
	Generation int64
	Config     NodegroupConfig
}

// NodegroupConfig is what a config update of an EKS nodegroup can change.
type NodegroupConfig struct {
	Labels, Taints Digest
	// Min and Max are Unreported where they are left to EKS.
	Min, Max Count
}

// Digest stands for a set of keys and values, whatever their order.
type Digest uint64

// Add puts a key and its value into the set.
func (d *Digest) Add(key, value string) { *d += Digest(hash([]byte(key + "=" + value))) }

type draftAWS struct {
	region, cluster, nodegroup []byte
	labels, taints             []byte // JSON
	min, max                   optionalCount
}

// The names end up in a host name and in commands, so only what AWS itself allows is kept.
var (
	regionShape  = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)
	awsNameShape = regexp.MustCompile(`^[0-9A-Za-z][\w.-]*$`)
)

func shaped(shape *regexp.Regexp, raw []byte) string {
	if len(raw) > maxNameBytes || !shape.Match(raw) {
		return ""
	}
	return string(raw)
}

func (d *draft) inAWS(kind *catalog.Kind) *AWS {
	switch a := d.aws; kind.Kind {
	case "AWSCluster":
		return &AWS{Region: shaped(regionShape, a.region)}
	case "AWSManagedControlPlane":
		return &AWS{Region: shaped(regionShape, a.region), Cluster: shaped(awsNameShape, a.cluster), Generation: d.generation}
	case "AWSMachinePool":
		return &AWS{AutoScalingGroup: shaped(awsNameShape, d.name), Generation: d.generation}
	case "AWSManagedMachinePool":
		return &AWS{Nodegroup: shaped(awsNameShape, a.nodegroup), Generation: d.generation, Config: NodegroupConfig{
			Labels: later(readNodeLabels, a.labels), Taints: later(readTaints, a.taints).all, Min: reported(a.min), Max: reported(a.max),
		}}
	}
	return nil
}

var readNodeLabels = members(pair(func(all *Digest, key, value []byte) { all.Add(string(key), string(value)) }))

// taints is the taint being read, and all so far. CAPA and EKS spell its effect differently, so that is left out.
type taints struct {
	key, value string
	all        Digest
}

var readTaints = list(object(fields[taints]{
	"key":   text(func(t *taints, v []byte) { t.key = string(v) }),
	"value": text(func(t *taints, v []byte) { t.value = string(v) }),
}), func(t *taints) {
	t.all.Add(t.key, t.value)
	t.key, t.value = "", ""
})
