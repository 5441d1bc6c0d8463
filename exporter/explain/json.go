package explain

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/go-faster/jx"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"kube-condition-exporter/exporter/catalog"
)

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

// readNestedItems reads a list that is an item of another, as jq --slurp makes.
func (r *fileReader) readNestedItems(list []byte) error {
	return jx.DecodeBytes(list).Obj(func(stream *jx.Decoder, key string) error {
		if key == "items" && stream.Next() == jx.Array {
			return r.readItems(stream)
		}
		return stream.Skip()
	})
}

// incompleteReply returns an error for an API server's refusal, and for a page of a list that has more.
func incompleteReply(object []byte) error {
	var reply struct {
		Status, Message string
		Metadata        struct{ Continue string }
	}
	switch err := json.Unmarshal(object, &reply); {
	case err != nil:
		return err
	case reply.Status == "Failure":
		return fmt.Errorf("it is the API server's refusal: %s", reply.Message)
	case reply.Metadata.Continue != "":
		return errors.New("it is one page of a longer list: save it with kubectl get, which reads them all")
	}
	return nil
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

// hasStatus takes status: {} for none, since tools that strip an object leave that behind.
func hasStatus(object *jx.Decoder) bool {
	members, err := object.ObjIter()
	for err == nil && members.Next() {
		if string(members.Key()) == "status" {
			fields, err := object.ObjIter()
			return err == nil && fields.Next()
		}
		err = object.Skip()
	}
	return false
}
