package explain

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/terminal"
)

// WriteJSON writes the result for a script.
func (r Result) WriteJSON(w io.Writer) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	var out terminal.Lines
	for line := range strings.SplitSeq(string(text), "\n") {
		out.Add(line) // its escapes are JSON's too
	}
	_, err = io.WriteString(w, out.String())
	return err
}

// WriteText writes the result for a person, and ends with the verdict.
func (r Result) WriteText(w io.Writer, colour bool) error {
	out := terminal.Lines{Colour: colour}
	r.AddDetails(&out)
	out.Styled(r.summary())
	_, err := io.WriteString(w, out.String())
	return err
}

// AddDetails adds the trees, each cause with its effects, and whatever could not be told.
func (r Result) AddDetails(out *terminal.Lines) {
	if len(r.Trees) > 0 {
		addTrees(out, r.Trees, r.At)
	}
	for _, f := range slices.Concat(r.Findings, r.Paused) {
		addFinding(out, f, r.At)
	}
	if len(r.Doubts) > 0 {
		out.Add("These are uncertain. What was read does not show whether they are due:")
		for _, d := range r.Doubts {
			out.Add("  " + d.Alert + "  " + d.Title())
		}
		out.Add("")
	}
	for _, note := range r.Notes {
		out.Indented("Note: ", "  ", note)
	}
	for _, problem := range r.Problems {
		out.Indented("Problem: ", "  ", problem)
	}
}

func (r Result) summary() terminal.Span {
	counts := fmt.Sprintf("%d due, %d not yet due", r.Due, r.Total-r.Due)
	if len(r.Doubts) > 0 {
		counts += fmt.Sprintf(", %d uncertain", len(r.Doubts))
	}
	if len(r.Paused) > 0 {
		counts += fmt.Sprintf(", %d behind a pause", len(r.Paused))
	}
	verdict := map[Verdict]terminal.Span{
		NothingDue: {Style: terminal.Green, Text: "Nothing is due"},
		Due:        {Style: terminal.Red, Text: "Something is due"},
		Incomplete: {Style: terminal.Yellow, Text: "Could not tell"},
	}[r.Verdict]
	if r.Objects > 0 {
		verdict.Text += fmt.Sprintf(": %s (objects read: %d, as of %s)", counts, r.Objects, Clock(r.At))
	}
	verdict.Text += "."
	return verdict
}

// heading returns a finding's first words, and a sentence on its times.
func heading(f Finding, now time.Time) (terminal.Span, string) {
	age := "for " + Span(f.Since, now) + ", since " + Clock(f.Since)
	if f.Undated && f.Since.Before(now) {
		age = "for at least " + Span(f.Since, now) + ", since " + Clock(f.Since) + " or earlier"
	} else if f.Undated {
		age = "no object says since when"
	}
	alert, activity := fmt.Sprintf("%s (%s)", f.Alert, f.Severity), fmt.Sprintf("%s (%s)", f.Doing(), f.State)
	switch {
	case f.Cause != nil:
		return terminal.Span{Style: terminal.Red, Text: "Behind a pause  " + alert}, age + "; no alert while " + f.Cause.Title() + " is paused"
	case f.Due:
		return terminal.Span{Style: terminal.Red, Text: "DUE  " + alert}, age + "; due " + Span(f.DueAt, now) + " ago"
	case f.Undated:
		return terminal.Span{Style: terminal.Yellow, Text: "Undated  " + activity}, age
	}
	return terminal.Span{Style: terminal.Yellow, Text: "Not yet due  " + activity},
		joinGiven(", because ", age+"; "+f.Alert+" is due in "+Span(now, f.DueAt), f.Why)
}

func addFinding(out *terminal.Lines, f Finding, now time.Time) {
	head, age := heading(f, now)
	out.Styled(head, terminal.Span{Text: "  " + f.Title()})
	trunk := "   "
	if len(f.HoldsUp) > 0 {
		trunk = "│  "
	}
	out.Indented(trunk, trunk, joinGiven(", ", labelled("cluster", f.ClusterName), labelled("pool", f.Pool), labelled("node", f.NodeName)))
	out.Add(trunk + age)
	out.Indented(trunk, trunk, joinGiven(": ", f.Condition, f.Reason))
	out.Indented(trunk+"> ", trunk+"> ", f.Message)
	out.Indented(trunk+"next: ", trunk+"  ", f.Command)
	for i, effect := range f.HoldsUp {
		branch := "├─ "
		if i == len(f.HoldsUp)-1 {
			branch = "└─ "
		}
		line := branch + "holds up " + effect.Title()
		if c := effect.Condition; c != nil {
			line += " (" + c.brief() + ")"
		}
		out.Add(line)
	}
	out.Add("")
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
