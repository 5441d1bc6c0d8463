package resource

import (
	"slices"

	"github.com/go-faster/jx"
)

// Description is what only the commands need of an object. The exporter spares itself the memory.
type Description struct {
	Labels     map[string]string
	Generation int64
	// Observes is set when the controller says which generation it has seen.
	Observes bool
	// Version is the Kubernetes version of the spec, and Running those that the status reports.
	Version string
	Running []string
	// Nodes are those of a MachinePool.
	Nodes []string
}

type descriptionFields = fields[Description]

var (
	describeVersion = text(func(d *Description, v []byte) { d.Version = clean(v, maxNameBytes) })
	describeRunning = text(func(d *Description, v []byte) {
		if version := clean(v, maxNameBytes); version != "" && !slices.Contains(d.Running, version) {
			d.Running = append(d.Running, version)
		}
	})
)

var readDescription = object(descriptionFields{
	"metadata": object(descriptionFields{
		"labels": members(pair(func(d *Description, key, value []byte) { d.Labels[string(key)] = string(value) })),
	}),
	"spec": object(descriptionFields{
		"version":  describeVersion,
		"topology": object(descriptionFields{"version": describeVersion}),
		"template": object(descriptionFields{"spec": object(descriptionFields{"version": describeVersion})}),
	}),
	"status": object(descriptionFields{
		"version":  describeRunning,
		"versions": list(object(descriptionFields{"version": describeRunning}), nil),
		"nodeInfo": object(descriptionFields{"kubeletVersion": describeRunning}),
		"nodeRefs": list(object(descriptionFields{
			"name": text(func(d *Description, v []byte) { d.Nodes = append(d.Nodes, clean(v, maxNameBytes)) }),
		}), nil),
	}),
})

// describe reads ahead, and leaves the JSON to be read again.
func describe(json *jx.Decoder) *Description {
	d := &Description{Labels: map[string]string{}}
	_ = json.Capture(func(json *jx.Decoder) error { return readDescription(d, json) }) // the second reading reports broken JSON
	return d
}
