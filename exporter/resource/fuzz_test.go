package resource

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/redact"
)

// FuzzDecoder checks the lean decoder against a plain reading by encoding/json.
func FuzzDecoder(f *testing.F) {
	for _, seed := range []string{
		`{"metadata":{"name":"a","namespace":"b"},"status":{"conditions":[{"type":"Ready","status":"False","reason":"X","message":"a\"\n\u00e9","lastTransitionTime":"2026-01-02T03:04:05Z"}]}}`,
		`{"metadata":{"name":"a","deletionTimestamp":"2026-01-02T03:04:05+02:00","managedFields":[{"time":1}]},"spec":{"paused":true},"status":{"conditions":[1,{"type":"A"},{"type":"A","status":"True"}]}}`,
		`{"metadata":{"name":"\ud83d\ude00","annotations":{"cluster.x-k8s.io/paused":""}},"status":{"conditions":{"type":"Ready"},"nodeRef":{"name":"n"}}}`,
		`{"metadata":{"name":7}}`, `[]`, `{"metadata":`,
	} {
		f.Add([]byte(seed))
	}
	decoder := newDecoder(f, "cluster.x-k8s.io", "Machine", nil)
	f.Fuzz(func(t *testing.T, input []byte) {
		object, _, err := decoder.Decode(jx.DecodeBytes(input))
		if err == nil {
			checkText(t, object)
		}
		plain := json.NewDecoder(bytes.NewReader(input))
		plain.UseNumber()
		var whole any
		// The API server writes neither repeated keys nor broken UTF-8, and readers differ on them.
		if !json.Valid(input) || plain.Decode(&whole) != nil || !readsOneWay(input, whole) {
			return
		}
		name, _ := at(whole, "metadata", "name").(string)
		if (err == nil) != (name != "") {
			t.Fatalf("name %q, error %v", name, err)
		}
		if err == nil && at(whole, "status", "v1beta2") == nil && at(whole, "status", "deprecated") == nil {
			compare(t, object, whole)
		}
	})
}

func checkText(t *testing.T, o *Object) {
	texts, types := []string{o.Name, o.Namespace, o.Cluster, o.Pool, o.NodeName, o.Failure}, map[string]bool{}
	for c := range o.Conditions {
		texts = append(texts, c.Type, c.Reason, c.Message)
		if !c.Shadowed && types[c.Type] {
			t.Errorf("%q is there twice", c.Type)
		}
		types[c.Type] = true
	}
	if i := slices.IndexFunc(texts, func(s string) bool { return !utf8.ValidString(s) }); i >= 0 {
		t.Errorf("%q is not UTF-8", texts[i])
	}
}

func readsOneWay(input []byte, whole any) bool {
	again, err := json.Marshal(whole)
	return err == nil && bytes.Count(again, []byte(":")) == bytes.Count(input, []byte(":")) && !bytes.Contains(again, []byte("\uFFFD")) &&
		!bytes.Contains(bytes.ToLower(input), []byte(`\u003a`))
}

func at(value any, path ...string) any {
	for _, key := range path {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}

func compare(t *testing.T, o *Object, whole any) {
	text := func(value any, path ...string) string { s, _ := at(value, path...).(string); return s }
	if want := redact.Cut(text(whole, "metadata", "name"), maxNameBytes); o.Name != want {
		t.Errorf("name %q, want %q", o.Name, want)
	}
	listed, _ := at(whole, "status", "conditions").([]any)
	latest := map[string]Condition{}
	for _, item := range listed[:min(len(listed), MaxConditions)] {
		c := Condition{Statement: &Statement{}}
		c.Type, c.Status, c.Message = text(item, "type"), text(item, "status"), text(item, "message")
		if when, err := time.Parse(time.RFC3339, text(item, "lastTransitionTime")); err == nil {
			c.Changed = max(TimeOf(when), 0)
		}
		if c.Status != "True" && c.Status != "False" {
			c.Status = "Unknown"
		}
		if earlier, seen := latest[c.Type]; (!seen || c.Changed > earlier.Changed) && c.Type != "" && len(c.Type) <= maxNameBytes && redact.Secrets(c.Type) == c.Type {
			latest[c.Type] = c
		}
	}
	if len(listed) > MaxConditions {
		return
	}
	if o.ConditionCount() != len(latest) {
		t.Fatalf("%d conditions, want %d", o.ConditionCount(), len(latest))
	}
	for got := range o.Conditions {
		want := latest[got.Type]
		if want.Statement == nil || got.Status != want.Status || got.Changed != want.Changed ||
			want.Message != "" && !strings.HasPrefix(want.Message, strings.TrimSuffix(got.Message, "…")) {
			t.Errorf("got %+v at %d, want %+v at %d", got.Statement, got.Changed, want.Statement, want.Changed)
		}
	}
}
