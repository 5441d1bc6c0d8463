package resource

import (
	"bytes"
	"cmp"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/catalog"
)

// combined is what client-go's recorder puts before a message once an object has had ten different ones.
const combined = "(combined from similar events): "

type draftEvent struct {
	Event
	resourceVersion string
	kind            catalog.GroupKind
	eventTime       Time
}

func (e *draftEvent) malformed() { e.Malformed = true }

type eventFields = fields[draftEvent]

var readEventCount = integer(func(e *draftEvent, v int64) { e.Count = int(min(max(v, 0), 1<<20)) })

var readEvent = object(eventFields{
	"metadata": object(eventFields{
		"name":              text(func(e *draftEvent, v []byte) { e.Name = clean(v, maxNameBytes) }),
		"resourceVersion":   text(func(e *draftEvent, v []byte) { e.resourceVersion = string(v) }),
		"creationTimestamp": timestamp(func(e *draftEvent, v Time) { e.eventTime = cmp.Or(e.eventTime, v) }),
	}),
	"involvedObject": object(eventFields{
		"apiVersion": text(func(e *draftEvent, v []byte) { e.kind.Group = clean(groupOf(v), maxNameBytes) }),
		"kind":       text(func(e *draftEvent, v []byte) { e.kind.Kind = clean(v, maxNameBytes) }),
		"namespace":  text(func(e *draftEvent, v []byte) { e.About.Namespace = clean(v, maxNameBytes) }),
		"name":       text(func(e *draftEvent, v []byte) { e.About.Name = clean(v, maxNameBytes) }),
		"uid":        text(func(e *draftEvent, v []byte) { e.AboutUID = hash(v) }),
	}),
	"reason": text(func(e *draftEvent, v []byte) { e.Reason = clean(v, maxReasonBytes) }),
	"message": text(func(e *draftEvent, v []byte) {
		e.Message = clean(bytes.TrimPrefix(v, []byte(combined)), MaxMessageBytes)
	}),
	"count":          readEventCount,
	"firstTimestamp": timestamp(func(e *draftEvent, v Time) { e.First = v }),
	"lastTimestamp":  timestamp(func(e *draftEvent, v Time) { e.Last = max(e.Last, v) }),
	// A recorder of the events.k8s.io API writes these instead.
	"eventTime": timestamp(func(e *draftEvent, v Time) { e.eventTime = v }),
	"series": object(eventFields{
		"count":            readEventCount,
		"lastObservedTime": timestamp(func(e *draftEvent, v Time) { e.Last = max(e.Last, v) }),
	}),
})

// DecodeEvent reads one core Event, and returns its record and its resourceVersion.
func DecodeEvent(json *jx.Decoder) (*Event, string, error) {
	var draft draftEvent
	if err := readEvent(&draft, json); err != nil {
		return nil, "", err
	}
	if draft.Name == "" {
		return nil, "", ErrNoName
	}
	event := draft.Event
	event.About.Kind = draft.kind.ID()
	event.First = cmp.Or(event.First, draft.eventTime)
	event.Last = max(event.Last, event.First)
	return &event, draft.resourceVersion, nil
}

// ID implements history.Fact.
func (e *Event) ID() string { return "event " + e.Name }

// Alarming is false: an Event keeps its object awake for a while after its last time, not for as long as it exists.
func (e *Event) Alarming() bool { return false }

// Watched is true, since the watch says when an Event has expired.
func (e *Event) Watched() bool { return true }
