package explain

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/go-faster/jx"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const (
	bufferBytes = 256 << 10
	// damagedNamed is how many objects with unreadable parts are named.
	damagedNamed = 5
)

// ReadFiles reads what kubectl get writes as JSON or YAML. The path - is stdin.
// Of an object that occurs twice, the later one counts.
func ReadFiles(paths []string, stdin io.Reader, options Options) *Snapshot {
	r := &fileReader{Snapshot: newSnapshot(options), decoders: map[catalog.GroupKind]*resource.Decoder{}}
	for _, path := range paths {
		r.documents = 0
		err := r.readPath(path, stdin)
		if err == nil && r.documents == 0 {
			err = errors.New("it is empty") // as when the kubectl that was to fill it failed
		}
		if path == "-" {
			path = "standard input"
		}
		if err != nil {
			r.gap("Cannot read %s: %v", path, strings.ReplaceAll(err.Error(), "callback: ", "")) // jx adds that at each level
		}
	}
	if r.damaged > damagedNamed {
		r.gap("Cannot read all of %d more objects.", r.damaged-damagedNamed)
	}
	r.noteWhatIsLacking()
	return r.Snapshot
}

type fileReader struct {
	*Snapshot
	decoders map[catalog.GroupKind]*resource.Decoder // nil for a kind that is not watched
	// documents counts those of the present file.
	documents int
	json      jx.Decoder
	// lost is what the decoder left out of the present object.
	lost resource.Loss
	// damaged counts the objects that lost something.
	damaged int
}

func (r *fileReader) readPath(path string, source io.Reader) error {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return errors.Unwrap(err) // without the path
		}
		defer file.Close()
		source = file
	}
	text := bufio.NewReaderSize(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), bufferBytes)
	start, err := text.Peek(bufferBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if start = bytes.TrimSpace(start); bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("[")) {
		return r.readJSON(text)
	}
	return r.readYAML(text)
}

func (r *fileReader) readJSON(text io.Reader) error {
	stream := jx.Decode(text, bufferBytes)
	for stream.Next() != jx.Invalid {
		if err := r.readDocument(stream); err != nil {
			return fmt.Errorf("JSON document %d: %w", r.documents, err)
		}
	}
	// Next cannot tell the end from something that is no JSON.
	if err := stream.Skip(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("after JSON document %d: %w", r.documents, err)
	}
	return nil
}

var errNoKind = errors.New("it lacks apiVersion or kind, so it is cut short or is not what kubectl get -o yaml or -o json writes")

// readDocument reads an object or a list. A list is never in memory whole.
func (r *fileReader) readDocument(stream *jx.Decoder) error {
	if stream.Next() == jx.Null {
		return stream.Null()
	}
	r.documents++
	switch stream.Next() {
	case jx.Array:
		return r.readItems(stream)
	case jx.Object:
	default:
		return errNoKind
	}
	var rest jx.Encoder
	rest.ObjStart()
	err := stream.Obj(func(stream *jx.Decoder, key string) error {
		if key == "items" && stream.Next() == jx.Array {
			return r.readItems(stream)
		}
		value, err := stream.Raw()
		rest.FieldStart(key)
		rest.Raw(value)
		return err
	})
	if err != nil {
		return err
	}
	rest.ObjEnd()
	return r.readObject(rest.Bytes())
}

func (r *fileReader) readItems(stream *jx.Decoder) error {
	var count int
	return stream.Arr(func(stream *jx.Decoder) error {
		count++
		item, err := stream.Raw()
		if err == nil {
			err = r.readObject(item)
		}
		if err != nil {
			return fmt.Errorf("item %d: %w", count, err)
		}
		return nil
	})
}

func (r *fileReader) readObject(object []byte) error {
	r.json.ResetBytes(object)
	gk, hasKind := groupKind(&r.json)
	r.json.ResetBytes(object)
	switch {
	case !hasKind:
		return errNoKind
	case strings.HasSuffix(gk.Kind, "List"):
		return r.readNestedItems(object)
	case gk == catalog.GroupKind{Group: "events.k8s.io", Kind: "Event"}:
		return errors.New("it is an Event of events.k8s.io: save the core ones, with kubectl get events")
	case gk == catalog.GroupKind{Kind: "Event"}:
		event, _, err := resource.DecodeEvent(&r.json)
		if err == nil {
			r.events = append(r.events, event)
		}
		return err
	}
	decoder := r.decoder(gk)
	if decoder == nil {
		return nil
	}
	r.lost = ""
	record, _, err := decoder.Decode(&r.json)
	if err != nil || len(r.options.Namespaces) > 0 && !slices.Contains(r.options.Namespaces, record.Namespace) {
		return err
	}
	r.objects[record.Key()] = record
	if r.lost != "" {
		if r.damaged++; r.damaged <= damagedNamed {
			r.gap("Cannot read all of %s: %s. Write it as the API server does, with times like 2026-03-01T12:00:00Z.",
				named(record).title(), strings.ReplaceAll(string(r.lost), "_", " "))
		}
	}
	return nil
}

// readNestedItems reads a list that is an item of another, as jq --slurp makes.
func (r *fileReader) readNestedItems(list []byte) error {
	return jx.DecodeBytes(list).Obj(func(stream *jx.Decoder, key string) error {
		if key == "items" && stream.Next() == jx.Array {
			return r.readItems(stream)
		}
		return stream.Skip()
	})
}

// groupKind reads no further than it must. kubectl writes both keys first.
func groupKind(object *jx.Decoder) (gk catalog.GroupKind, found bool) {
	var apiVersion, kind string
	members, err := object.ObjIter()
	for err == nil && (apiVersion == "" || kind == "") && members.Next() {
		switch string(members.Key()) {
		case "apiVersion":
			apiVersion, err = object.Str()
		case "kind":
			kind, err = object.Str()
		default:
			err = object.Skip()
		}
	}
	return catalog.GroupKind{Group: schema.FromAPIVersionAndKind(apiVersion, kind).Group, Kind: kind}, apiVersion != "" && kind != ""
}

func (r *fileReader) decoder(gk catalog.GroupKind) *resource.Decoder {
	decoder, known := r.decoders[gk]
	if !known {
		if r.options.Catalog.Watches(gk) {
			kind, decoding := r.options.Catalog.Kind(gk), r.options.decoding()
			decoding.Dropped = func(loss resource.Loss) { r.lost = loss }
			r.kinds[kind.ID], decoder = kind, resource.NewDecoder(kind, decoding)
		}
		r.decoders[gk] = decoder
	}
	return decoder
}

func (r *fileReader) noteWhatIsLacking() {
	var names []string
	var wantsEvents bool
	for _, kind := range r.kinds {
		names, wantsEvents = append(names, kind.Kind), wantsEvents || kind.HasEvents()
	}
	if slices.Sort(names); len(names) > 0 {
		r.notes = append(r.notes, "Only the kinds in the input were judged: "+strings.Join(names, ", ")+".")
	}
	if wantsEvents && len(r.events) == 0 {
		r.notes = append(r.notes, "The input has no Events, which alone show some failed EKS updates. Add what kubectl get events -A -o json writes.")
	}
}
