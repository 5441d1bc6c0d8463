package story

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"
)

// Action is what a Change does.
type Action int

// The actions of a timeline.
const (
	Put        Action = iota // an object is created or replaced
	Delete                   // an object is gone
	Restart                  // the exporter is killed and started as a new pod
	Disconnect               // the exporter's link to the API server breaks
	Reconnect                // the link returns
	Stop                     // the exporter is killed, and stays down
	Start                    // it is started as a new pod
)

// Change is one entry of a timeline.
type Change struct {
	At     time.Duration // from minute 0
	Action Action
	Key    Key    // for Put and Delete
	Object []byte // the whole object as JSON; for Delete, its last state
}

// Timeline expands the story into changes in order of time, with zero as
// minute 0. Changes of the same moment keep the order of the file.
func (s *Story) Timeline(zero time.Time) ([]Change, error) {
	type turn struct {
		at   time.Duration
		step step
	}
	var turns []turn
	for _, step := range s.steps {
		turns = append(turns, turn{*step.At, step})
		for at := *step.At + step.Every; step.Every > 0 && at <= step.Through; at += step.Every {
			turns = append(turns, turn{at, step})
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(a.at, b.at) })

	w := world{kinds: Kinds(s.Year), objects: map[Key]document{}}
	for _, turn := range turns {
		w.clock = clock{zero: zero, now: turn.at}
		if err := w.take(turn.step); err != nil {
			return nil, fmt.Errorf("%s at %v: %w", s.Name, turn.at, err)
		}
	}
	return w.changes, nil
}

// world holds the objects that exist so far, which patches build on.
type world struct {
	kinds   []Kind
	clock   clock
	objects map[Key]document
	changes []Change

	disconnected, stopped bool
}

func (w *world) take(s step) error {
	var problems []error
	for i, key := range s.keys {
		if slices.Contains(s.keys[:i], key) {
			continue // written beside a merge key that also has it
		}
		switch {
		case key == "apply":
			for _, object := range s.objects {
				problems = append(problems, w.apply(object))
			}
		case key == "patch":
			for _, p := range s.patches {
				problems = append(problems, w.patch(p))
			}
		case key == "delete":
			for _, key := range s.deletions {
				problems = append(problems, w.delete(key))
			}
		case key == "restart" && s.Restart:
			w.signal(Restart)
		case key == "connected" && s.Connected != nil:
			w.toggle(&w.disconnected, !*s.Connected, Disconnect, Reconnect)
		case key == "running" && s.Running != nil:
			w.toggle(&w.stopped, !*s.Running, Stop, Start)
		}
	}
	return errors.Join(problems...)
}

func (w *world) apply(template document) error {
	object := w.clock.fillDocument(template)
	metadata, _ := object["metadata"].(document)
	key := Key{Kind: text(object, "kind"), Namespace: text(metadata, "namespace"), Name: text(metadata, "name")}
	apiVersion := text(object, "apiVersion")
	if apiVersion == "" || key.Kind == "" || key.Name == "" {
		return fmt.Errorf("apply of %q: apiVersion, kind and metadata.name are required", key)
	}
	for _, kind := range w.kinds {
		sameKind := kind.Kind == key.Kind && kind.Group == path.Dir(apiVersion)
		if sameKind && kind.Version != path.Base(apiVersion) {
			return fmt.Errorf("apply of %s: the storage version is %s, not %s", key, kind.Version, path.Base(apiVersion))
		}
	}
	w.objects[key] = object
	return w.record(Put, key)
}

func (w *world) patch(p patch) error {
	key, err := w.find(p.key)
	if err != nil {
		return fmt.Errorf("patch of %w", err)
	}
	for _, layer := range p.layers {
		merge(w.objects[key], w.clock.fillDocument(layer))
	}
	return w.record(Put, key)
}

func (w *world) delete(key Key) error {
	key, err := w.find(key)
	if err != nil {
		return fmt.Errorf("delete of %w", err)
	}
	defer delete(w.objects, key)
	return w.record(Delete, key)
}

// find returns the key of an object that exists. A key without a namespace will do where it fits only one.
func (w *world) find(wanted Key) (Key, error) {
	wanted = w.clock.fillKey(wanted)
	var found []Key
	for key := range w.objects {
		if key == wanted || wanted == (Key{Kind: key.Kind, Name: key.Name}) {
			found = append(found, key)
		}
	}
	switch len(found) {
	case 0:
		return Key{}, fmt.Errorf("%s, which does not exist", wanted)
	case 1:
		return found[0], nil
	default:
		return Key{}, fmt.Errorf("%s, which is in several namespaces", wanted)
	}
}

func (w *world) record(action Action, key Key) error {
	date(w.objects[key], w.clock.fillText("@now"))
	object, err := json.Marshal(w.objects[key])
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	w.changes = append(w.changes, Change{At: w.clock.now, Action: action, Key: key, Object: object})
	return nil
}

// toggle signals only a change of state, so the two actions always alternate.
func (w *world) toggle(state *bool, wanted bool, on, off Action) {
	switch {
	case wanted && !*state:
		w.signal(on)
	case !wanted && *state:
		w.signal(off)
	}
	*state = wanted
}

func (w *world) signal(action Action) {
	w.changes = append(w.changes, Change{At: w.clock.now, Action: action})
}
