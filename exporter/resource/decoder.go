package resource

import (
	"bytes"
	"cmp"
	"errors"
	"strings"
	"sync"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/redact"
)

// Limits on what is kept of one object. docs/guarantees.md states them.
const (
	// MaxMessageBytes is how much of a message is kept.
	MaxMessageBytes = 8 << 10
	// MaxConditions is how many conditions of one list are kept, beside those whose type the catalog lists.
	MaxConditions = 64

	maxNameBytes   = 316 // Kubernetes' limit on a condition's type, and above that on names
	maxReasonBytes = 64
	maxBlockers    = 10
)

// Loss is something that a Decoder leaves out.
type Loss string

// The values of the what label of kube_condition_exporter_dropped_total.
const (
	LostMalformedCondition Loss = "malformed_condition"
	LostMalformedField     Loss = "malformed_field"
	LostRepeatedCondition  Loss = "repeated_condition"
	LostExcessCondition    Loss = "excess_condition"
	LostMessageTail        Loss = "message_tail"
)

// Options are common to the Decoders of all kinds.
type Options struct {
	Catalog *catalog.Catalog
	// ClusterName is for objects that name no cluster.
	ClusterName string
	// WholeMessages lifts MaxMessageBytes.
	WholeMessages bool
	// Describe gives each record a Description.
	Describe bool
	// Dropped, if set, is told of each loss.
	Dropped func(Loss)
}

// Decoder decodes objects of one kind. It is safe for concurrent use.
type Decoder struct {
	kind    *catalog.Kind
	options Options

	mu         sync.Mutex
	draft      draft
	key        []byte
	names      shared[string]
	types      shared[bool]
	reasons    shared[string]
	statements shared[*Statement]
	shapes     shared[*[]*Statement]
	traits     map[Traits]*Traits
	noExtras   *Extras
	serial     uint64
	kinds      shared[*catalog.Kind]
	classes    shared[*Ref]
	teams      shared[*Team]
}

// NewDecoder returns a Decoder for a kind.
func NewDecoder(kind *catalog.Kind, options Options) *Decoder {
	if options.Dropped == nil {
		options.Dropped = func(Loss) {}
	}
	return &Decoder{kind: kind, options: options, noExtras: &Extras{}, draft: draft{team: draftTeam{wanted: options.Catalog.Labels()}}}
}

// ErrNoName is returned for JSON that is not an object with a name.
var ErrNoName = errors.New("not a Kubernetes object: it has no metadata.name")

// Decode reads one object from a jx.Decoder that holds all of it in memory, and
// returns its record and its resourceVersion.
func (dec *Decoder) Decode(json *jx.Decoder) (*Object, string, error) {
	dec.mu.Lock()
	defer dec.mu.Unlock()
	d := &dec.draft
	defer d.reset()
	if dec.options.Describe {
		d.description = describe(json)
	}
	if err := readObject(d, json); err != nil {
		return nil, "", err
	}
	if len(d.name) == 0 {
		return nil, "", ErrNoName
	}
	for range d.malformedFields {
		dec.options.Dropped(LostMalformedField)
	}
	return dec.record(d), string(d.resourceVersion), nil
}

// reset keeps the lists' room for the next object, unless one was huge.
func (d *draft) reset() {
	*d = draft{
		conditions: emptied(d.conditions), v1beta2: emptied(d.v1beta2), deprecated: emptied(d.deprecated),
		owners: emptied(d.owners), finalizers: emptied(d.finalizers),
		team: draftTeam{wanted: d.team.wanted},
	}
}

func emptied[T any](list []T) []T {
	if cap(list) > MaxConditions {
		return nil
	}
	clear(list)
	return list[:0]
}

func (dec *Decoder) record(d *draft) *Object {
	role, observed := dec.kind.Role, d.observed()
	traits := Traits{
		Kind: dec.kind, Namespace: dec.name(d.namespace),
		Team:           dec.team(&d.team),
		HasStatus:      d.hasStatus,
		Ready:          d.ready || d.nodeRefs.value > 0,
		Unready:        d.unready && !d.ready,
		HasInstance:    d.hasInstance || len(d.instances) > 0,
		Paused:         d.pauseAnnotation || d.specPaused && role == catalog.Cluster,
		PausesCluster:  d.specPaused && role == catalog.Cluster,
		MayHaveResumed: role == catalog.Cluster && d.generation > 2,
		Lagging:        observed >= 0 && observed < d.generation,
		InControlPlane: d.inControlPlane && role == catalog.Machine,
	}
	extras := dec.extras(d)
	if extras.Description = d.description; d.description != nil {
		d.description.Generation, d.description.Observes = d.generation, observed >= 0
		extras.Writes = &Writes{}
	}
	if role == catalog.Nodegroup || role == catalog.ControlPlane || role == catalog.NodePool || d.description != nil && (extras.Scale != nil || role == catalog.Cluster) {
		extras.Writes = new(later(readWrites, d.managedFields).Writes)
	}
	if traits.Lagging || traits.Paused {
		extras.Edit = &Edit{At: later(readManagedFields, d.managedFields).latest, Observed: observed}
	}
	o := &Object{Extras: dec.noExtras, Name: clean(d.name, maxNameBytes), Created: d.created, NodeName: clean(d.nodeName, maxNameBytes)}
	if extras != (Extras{}) {
		o.Extras = new(extras)
	}
	if len(d.uid) > 0 {
		o.UID = hash(d.uid)
	}
	dec.link(d, o, &traits)
	if o.Traits = dec.traits[traits]; o.Traits == nil {
		o.Traits = new(traits)
		dec.traits = withRoom(dec.traits, maxTraits)
		dec.traits[traits] = o.Traits
	}
	dec.setConditions(d, o)
	return o
}

// link fills in what the object belongs to.
func (dec *Decoder) link(d *draft, o *Object, t *Traits) {
	t.Cluster, t.Pool = dec.name(firstOf(d.clusterLabel, d.clusterField)), dec.name(d.poolLabel)
	var ownerRole catalog.Role
	for _, ref := range d.owners {
		kind := dec.kindOf(ref)
		// Karpenter's and some of Cluster API's references are not controller references.
		if kind.Role != catalog.Standalone && len(ref.name) > 0 && (o.Owner.Name == "" || ref.controller) {
			o.Owner, ownerRole = Ref{kind.ID, o.Name}, kind.Role
			if string(ref.name) != o.Name {
				o.Owner.Name = dec.name(ref.name)
			}
		}
	}
	switch role := t.Kind.Role; {
	case role == catalog.Cluster:
		t.Cluster = o.Name
	case ownerRole == catalog.Cluster:
		t.Cluster = cmp.Or(t.Cluster, o.Owner.Name)
	}
	switch {
	case t.Kind.Role.IsPool():
		t.Pool = o.Name
	case ownerRole.IsPool():
		t.Pool = o.Owner.Name
	}
	t.Cluster = cmp.Or(t.Cluster, dec.options.ClusterName)
	t.InControlPlane = t.InControlPlane || ownerRole == catalog.ControlPlane && t.Kind.Role == catalog.Machine
	if class := d.nodeClass; len(class.name) > 0 {
		var kind catalog.KindID
		if len(class.group) > 0 && len(class.kind) > 0 {
			kind = dec.kindOf(class).ID
		}
		t.NodeClass = dec.classes.get(dec.keyOf(class.group, class.kind, class.name), func() *Ref {
			return &Ref{kind, clean(class.name, maxNameBytes)}
		})
	}
}

// observed returns the generation that the controller has seen, or -1 if the object does not say.
func (d *draft) observed() int64 {
	if d.observes {
		return d.observedGeneration
	}
	// Karpenter has no status.observedGeneration, and keeps only Ready's current.
	if i := indexOfType(d.conditions, []byte("Ready")); i >= 0 && d.conditions[i].observedGeneration > 0 {
		return d.conditions[i].observedGeneration
	}
	return -1
}

func (d *draft) deletion() *Deletion {
	if d.deleted == 0 {
		return nil
	}
	names := func(raw [][]byte) (list []string) {
		for _, name := range raw[:min(len(raw), maxBlockers)] {
			list = append(list, clean(name, maxNameBytes))
		}
		return list
	}
	return &Deletion{
		Requested: d.deleted, DrainStarted: d.drainStarted, DrainEnded: d.drainEnded,
		DrainTimeout: d.drainTimeout, Deadline: d.deadline, Hooks: names(d.hooks), Finalizers: names(d.finalizers),
	}
}

func (dec *Decoder) kindOf(ref draftRef) *catalog.Kind {
	return dec.kinds.get(dec.keyOf(ref.group, ref.kind), func() *catalog.Kind {
		return dec.options.Catalog.Kind(catalog.GroupKind{Group: clean(ref.group, maxNameBytes), Kind: clean(ref.kind, maxNameBytes)})
	})
}

func (dec *Decoder) name(raw []byte) string {
	return dec.names.get(raw, func() string { return clean(raw, maxNameBytes) })
}

func (dec *Decoder) message(raw []byte) string {
	if dec.options.WholeMessages {
		return strings.ToValidUTF8(string(raw), "\uFFFD")
	}
	if len(raw) > MaxMessageBytes {
		dec.options.Dropped(LostMessageTail)
	}
	return clean(raw, MaxMessageBytes)
}

// keyOf joins parts into a table key that lasts until the next call.
func (dec *Decoder) keyOf(parts ...[]byte) []byte {
	dec.key = dec.key[:0]
	for _, part := range parts {
		if len(part) > maxKeyBytes {
			return part
		}
		dec.key = append(append(dec.key, byte(len(part)>>8), byte(len(part))), part...)
	}
	return dec.key
}

// clean copies text out of the JSON as valid UTF-8 of at most limit bytes.
func clean(raw []byte, limit int) string {
	return redact.Cut(strings.ToValidUTF8(string(raw[:min(len(raw), limit+1)]), "\uFFFD"), limit)
}

func firstOf(a, b []byte) []byte {
	if len(bytes.TrimSpace(a)) > 0 {
		return a
	}
	return b
}
