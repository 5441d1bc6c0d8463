package resource

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
	"unicode/utf8"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/redact"
)

// OtherReason replaces a reason that is not a short word.
const OtherReason = "Other"

func (dec *Decoder) setConditions(d *draft, o *Object) {
	var room [MaxConditions]Condition
	conditions := dec.merge(d, room[:0])

	dec.key = dec.key[:0]
	for _, c := range conditions {
		dec.key = binary.AppendVarint(dec.key, int64(c.Changed-o.Created))
	}
	o.times = string(dec.key)

	dec.key = dec.key[:0]
	for _, c := range conditions {
		dec.key = binary.AppendUvarint(dec.key, c.serial)
	}
	o.statements = dec.shapes.get(dec.key, func() *[]*Statement {
		statements := make([]*Statement, len(conditions))
		for i, c := range conditions {
			statements[i] = c.Statement
		}
		return &statements
	})
}

// merge joins Cluster API's two lists. A type in both is exported from
// the newer one, with the older one's severity if both are False.
func (dec *Decoder) merge(d *draft, merged []Condition) []Condition {
	newer, older := d.conditions, d.deprecated
	if len(d.v1beta2) > 0 {
		newer, older = d.v1beta2, slices.Concat(d.conditions, d.deprecated)
	}
	newer, older = dec.distinct(newer), dec.distinct(older)

	keep := func(c draftCondition) *Statement {
		merged = append(merged, Condition{dec.statement(c, false, merged), c.changed})
		return merged[len(merged)-1].Statement
	}
	for _, c := range newer {
		i := indexOfType(older, c.conditionType)
		if i < 0 {
			keep(c)
			continue
		}
		twin := older[i]
		older = slices.Delete(older, i, i+1)
		if string(c.status) == "False" && string(twin.status) == "False" {
			c.severity = twin.severity
		}
		if keep(c).State != catalog.OK {
			if shadow := dec.statement(twin, true, merged); shadow.State != catalog.OK {
				merged = append(merged, Condition{shadow, twin.changed})
			}
		}
	}
	for _, c := range older {
		keep(c)
	}
	return merged
}

// distinct drops conditions without a usable type, and those past the limit. Of
// a type listed twice it keeps the one that changed last.
func (dec *Decoder) distinct(list []draftCondition) []draftCondition {
	kept := list[:0]
	for _, c := range list {
		i := indexOfType(kept, c.conditionType)
		switch {
		case !dec.usableType(c.conditionType):
			dec.options.Dropped(LostMalformedCondition)
		case i < 0 && len(kept) >= MaxConditions && !dec.kind.Lists(c.conditionType):
			dec.options.Dropped(LostExcessCondition)
		case i < 0:
			kept = append(kept, c)
			if oneOf(c.status, "", "True", "False", "Unknown") == "" {
				dec.options.Dropped(LostMalformedField)
			}
		default:
			dec.options.Dropped(LostRepeatedCondition)
			if c.changed > kept[i].changed {
				kept[i] = c
			}
		}
	}
	return kept
}

func (dec *Decoder) usableType(raw []byte) bool {
	return dec.types.get(raw, func() bool {
		return len(raw) > 0 && len(raw) <= maxNameBytes && utf8.Valid(raw) && redact.Secrets(string(raw)) == string(raw)
	})
}

func indexOfType(list []draftCondition, conditionType []byte) int {
	for i := range list {
		if bytes.Equal(list[i].conditionType, conditionType) {
			return i
		}
	}
	return -1
}

func (dec *Decoder) statement(c draftCondition, shadowed bool, earlier []Condition) *Statement {
	var shadowMark []byte
	if shadowed {
		shadowMark = []byte{1}
	}
	key := dec.keyOf(c.conditionType, c.status, c.reason, c.severity, c.message, shadowMark)
	return dec.statements.get(key, func() *Statement {
		report := catalog.Report{
			Type:     dec.name(c.conditionType),
			Status:   oneOf(c.status, "Unknown", "True", "False"),
			Reason:   dec.reason(c.reason),
			Severity: oneOf(c.severity, "", "Error", "Warning", "Info"),
			Message:  dec.quotedMessage(c.message, earlier),
		}
		if report.Reason == OtherReason && report.Message == "" {
			report.Message = dec.message(c.reason)
		}
		dec.serial++
		return &Statement{report, dec.kind.Classify(report), shadowed, dec.serial}
	})
}

// quotedMessage returns the message as part of an earlier one, if it is. A summary such
// as Ready quotes the conditions below it, and on a bad day that is most of the heap.
func (dec *Decoder) quotedMessage(raw []byte, earlier []Condition) string {
	if len(raw) > MaxMessageBytes || !utf8.Valid(raw) {
		raw = []byte(dec.message(raw))
	}
	for _, c := range earlier {
		if len(raw) <= len(c.Message)/2 {
			continue
		}
		if i := bytes.Index([]byte(c.Message), raw); i >= 0 {
			return c.Message[i : i+len(raw)]
		}
	}
	return string(raw)
}

// oneOf returns the choice that raw spells, or else the first.
func oneOf(raw []byte, choices ...string) string {
	for _, choice := range choices {
		if string(raw) == choice {
			return choice
		}
	}
	return choices[0]
}

var shortWord = regexp.MustCompile(`^[A-Za-z0-9_.,:-]*$`)

func (dec *Decoder) reason(raw []byte) string {
	// An aggregate of the older style appends the member that it speaks of.
	raw, _, _ = bytes.Cut(raw, []byte(" @ "))
	return dec.reasons.get(raw, func() string {
		if word := string(raw[:min(len(raw), maxReasonBytes+1)]); len(word) <= maxReasonBytes && shortWord.MatchString(word) && redact.Secrets(word) == word {
			return word
		}
		return OtherReason
	})
}
