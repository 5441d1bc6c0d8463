package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
)

// WriteJSON writes the result for a script.
func (r Result) WriteJSON(w io.Writer) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	var out lines
	for line := range strings.SplitSeq(string(text), "\n") {
		out.add(line) // its escapes are JSON's too
	}
	_, err = io.WriteString(w, out.String())
	return err
}

// WriteTree writes each cause with its effects below it, and ends with the verdict.
func (r Result) WriteTree(w io.Writer) error {
	var out lines
	for _, f := range r.Findings {
		out.finding(f, r.At)
	}
	if len(r.Doubts) > 0 {
		out.add("These are uncertain. Only their history can tell whether they are due, and the running exporter has that:")
		for _, d := range r.Doubts {
			out.add("  " + d.Alert + "  " + d.title())
		}
		out.add("")
	}
	for _, note := range r.Notes {
		out.add("Note: " + note)
	}
	for _, problem := range r.Problems {
		out.text("Problem: ", "  ", problem)
	}
	out.add(r.summary())
	_, err := io.WriteString(w, out.String())
	return err
}

func (r Result) summary() string {
	counts := fmt.Sprintf("%d due, %d not yet due", r.Due, r.Total-r.Due)
	if len(r.Doubts) > 0 {
		counts += fmt.Sprintf(", %d uncertain", len(r.Doubts))
	}
	verdict := map[Verdict]string{NothingDue: "Nothing is due", Due: "Something is due", Incomplete: "Could not tell"}[r.Verdict]
	if r.Objects == 0 {
		return verdict + "."
	}
	return fmt.Sprintf("%s: %s (objects read: %d, as of %s).", verdict, counts, r.Objects, Clock(r.At))
}

func (o Object) title() string {
	return o.Kind + " " + strings.TrimPrefix(o.Namespace+"/"+o.Name, "/")
}

// lines is text that cannot steer a terminal.
type lines struct{ strings.Builder }

func (l *lines) add(line string) {
	for _, r := range strings.TrimRight(line, " ") {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(l, `\u%04x`, r)
		} else {
			l.WriteRune(r)
		}
	}
	l.WriteByte('\n')
}

// text indents every line, so that none of a message can pass for one of ours.
func (l *lines) text(prefix, indent, text string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		l.add(prefix + strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    "))
		prefix = indent
	}
}

func (l *lines) finding(f Finding, now time.Time) {
	age := "for " + Span(f.Since, now) + ", since " + Clock(f.Since)
	if f.Undated {
		age = "no object says since when"
	}
	switch {
	case f.Due:
		l.add(fmt.Sprintf("DUE  %s (%s)  %s", f.Alert, f.Severity, f.title()))
		age += "; due " + Span(f.DueAt, now) + " ago"
	case f.Undated:
		l.add(fmt.Sprintf("Undated  %s (%s)  %s", f.Doing(), f.State, f.title()))
	default:
		l.add(fmt.Sprintf("Not yet due  %s (%s)  %s", f.Doing(), f.State, f.title()))
		age += "; " + f.Alert + " is due in " + Span(now, f.DueAt)
	}
	trunk := "   "
	if len(f.HoldsUp) > 0 {
		trunk = "│  "
	}
	l.text(trunk, trunk, joinGiven(", ", labelled("cluster", f.ClusterName), labelled("pool", f.Pool), labelled("node", f.NodeName)))
	l.add(trunk + age)
	l.text(trunk, trunk, joinGiven(": ", f.Condition, f.Reason))
	l.text(trunk+"> ", trunk+"> ", f.Message)
	for i, effect := range f.HoldsUp {
		branch := "├─ "
		if i == len(f.HoldsUp)-1 {
			branch = "└─ "
		}
		line := branch + "holds up " + effect.title()
		if c := effect.Condition; c != nil {
			line += " (" + joinGiven(": ", c.Type+"="+c.Status, c.Reason) + ")"
		}
		l.add(line)
	}
	l.add("")
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + " " + value
}

func joinGiven(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
