package explain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kube-condition-exporter/exporter/resource"
	"kube-condition-exporter/exporter/terminal"
)

// namesShown is how many of the folded objects are named.
const namesShown = 3

func stateStyle(state string) terminal.Style {
	return map[string]terminal.Style{"ok": terminal.Green, "progressing": terminal.Yellow, "failed": terminal.Red}[state]
}

// addTrees writes trees as one table.
func addTrees(out *terminal.Lines, trees []*Tree, now time.Time) {
	var header []terminal.Span
	for _, title := range []string{"OBJECT", "STATE", "VERSION", "REPLICAS", "DETAIL"} {
		header = append(header, terminal.Span{Style: terminal.Faint, Text: title})
	}
	rows := [][]terminal.Span{header}
	var add func(t *Tree, name, indent string)
	add = func(t *Tree, name, indent string) {
		rows = append(rows, []terminal.Span{
			{Text: name}, {Style: stateStyle(t.State), Text: t.State}, {Text: t.VersionText()}, {Text: t.Replicas.String()}, t.detail(now),
		})
		for i, child := range t.Children {
			branch, trunk := "├─ ", "│  "
			if i == len(t.Children)-1 {
				branch, trunk = "└─ ", "   "
			}
			name := child.Kind + " " + child.Name
			if len(child.Folded) > 0 {
				name = fmt.Sprintf("%d × %s", len(child.Folded), child.Kind)
			}
			add(child, indent+branch+name, indent+trunk)
		}
	}
	for _, t := range trees {
		add(t, t.Title(), "")
	}
	out.Table(rows)
	out.Add("")
}

// VersionText gives the versions that run and, unless they all fulfil it, the one that is wanted.
func (t *Tree) VersionText() string {
	running := strings.Join(t.Running, ", ")
	differs := func(v string) bool { return CompareVersions(v, t.Version) != 0 }
	switch {
	case t.Version == "":
		return running
	case slices.ContainsFunc(t.Running, func(v string) bool { return differs(v) && !resource.Fulfils(v, t.Version) }):
		return running + " → " + t.Version
	case slices.ContainsFunc(t.Running, differs):
		return running
	}
	return t.Version
}

// String gives the counts as in "2/3, 2 available, 1 up to date", where 2 exist and 3 are desired.
func (r *Replicas) String() string {
	if r == nil {
		return ""
	}
	count := func(format string, n *int) string {
		if n == nil {
			return ""
		}
		return fmt.Sprintf(format, *n)
	}
	size := count("%d", r.Current) + count("/%d", r.Desired)
	if r.Current == nil {
		size = count("%d desired", r.Desired)
	}
	return joinGiven(", ", size, count("%d available", r.Available), count("%d up to date", r.UpToDate))
}

func (t *Tree) detail(now time.Time) terminal.Span {
	f := t.Finding
	switch {
	case len(t.Folded) > namesShown:
		return terminal.Span{Style: terminal.Faint, Text: strings.Join(t.Folded[:namesShown], ", ") + ", …"}
	case len(t.Folded) > 0:
		return terminal.Span{Style: terminal.Faint, Text: strings.Join(t.Folded, ", ")}
	case f != nil && f.Cause != nil:
		return terminal.Span{Text: f.Brief()}
	case f != nil && f.Due:
		return terminal.Span{Style: terminal.Red, Text: f.Brief()}
	case f != nil && f.Undated:
		return terminal.Span{Style: terminal.Yellow, Text: f.Brief()}
	case f != nil:
		return terminal.Span{Style: terminal.Yellow, Text: f.Brief() + " for " + Span(f.Since, now)}
	case t.Outdated:
		return terminal.Span{Style: terminal.Yellow, Text: "Outdated"}
	case len(t.Conditions) > 0 && t.Conditions[0].State != "ok":
		return terminal.Span{Text: t.Conditions[0].brief()}
	}
	return terminal.Span{Style: terminal.Faint, Text: labelled("node", t.NodeName)}
}

func (c Condition) brief() string { return joinGiven(": ", c.Type+"="+c.Status, c.Reason) }

// Brief says in a few words, none of which change with time, what the finding is.
func (f Finding) Brief() string {
	switch {
	case f.Due:
		return f.Alert + " is due"
	case f.Cause == nil:
		return f.Doing()
	case *f.Cause == f.Object:
		return f.Doing() + ", but " + f.Inhibition
	}
	return f.Doing() + ", held up by " + f.Cause.Kind + " " + f.Cause.Name
}
