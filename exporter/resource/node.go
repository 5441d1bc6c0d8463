package resource

import (
	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
)

// NodeKind is that of Kubernetes' Nodes, which are evidence and get no series.
var NodeKind = catalog.GroupKind{Kind: "Node"}

var nodeKindID = NodeKind.ID()

// NodeKey returns the key under which a Node is filed as a fact.
func NodeKey(name string) Key { return Key{Kind: nodeKindID, Name: name} }

// Node is the record of a Kubernetes Node. One that is ready keeps only its name.
type Node struct {
	Name    string
	Unready *Unready
}

// Unready is a Node's Ready condition while that is False or Unknown. It is a history.Fact.
type Unready struct {
	Status, Reason, Message string
	Since                   Time
}

// ID implements history.Fact.
func (*Unready) ID() string { return "unready" }

// Alarming implements history.Fact.
func (*Unready) Alarming() bool { return true }

// Watched implements history.Fact.
func (*Unready) Watched() bool { return true }

// Identity returns what tells the Node from all others.
func (n *Node) Identity() (namespace, name string) { return "", n.Name }

var readNode = object(draftFields{
	"metadata": object(draftFields{
		"name":            text(func(d *draft, v []byte) { d.name = v }),
		"resourceVersion": text(func(d *draft, v []byte) { d.resourceVersion = v }),
	}),
	"status": object(draftFields{"conditions": conditions(func(d *draft) *[]draftCondition { return &d.conditions })}),
})

// DecodeNode reads one Node, and returns its record and its resourceVersion.
func DecodeNode(json *jx.Decoder) (*Node, string, error) {
	var d draft
	if err := readNode(&d, json); err != nil {
		return nil, "", err
	}
	if len(d.name) == 0 {
		return nil, "", ErrNoName
	}
	node := &Node{Name: clean(d.name, maxNameBytes)}
	if i := indexOfType(d.conditions, []byte("Ready")); i >= 0 && string(d.conditions[i].status) != "True" {
		c := d.conditions[i]
		node.Unready = &Unready{clean(c.status, maxReasonBytes), clean(c.reason, maxReasonBytes), clean(c.message, MaxMessageBytes), c.changed}
	}
	return node, string(d.resourceVersion), nil
}
