package wait

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"kube-condition-exporter/exporter/explain"
	"kube-condition-exporter/exporter/terminal"
)

// Printer writes a line for each change, and at the end what is done, failed or still open.
type Printer struct {
	Out io.Writer
	// Live keeps a line with the count and the time below the others, for a terminal.
	Live, Colour bool

	shown map[string]string // why each subject was open at the last check
	idle  string            // what was said then, if none was
}

// clearLine returns to the start of the line, and erases it.
const clearLine = "\r\x1b[K"

// Print takes each Status in turn.
func (p *Printer) Print(status Status) error {
	out := terminal.Lines{Colour: p.Colour}
	elapsed := explain.Span(status.At.Add(-status.Elapsed), status.At)
	p.addChanges(&out, status)
	if status.Outcome != Waiting {
		out.Add("")
		addEnd(&out, status, elapsed)
	}
	text := out.String()
	if p.Live {
		if text = clearLine + text; status.Outcome == Waiting {
			text += fmt.Sprintf("Waiting: %d open, after %s", len(status.Open), elapsed)
		}
	}
	_, err := io.WriteString(p.Out, text)
	return err
}

func (p *Printer) addChanges(out *terminal.Lines, status Status) {
	line := func(style terminal.Style, word, text string) {
		out.Styled(terminal.Span{Style: terminal.Faint, Text: status.At.UTC().Format(time.TimeOnly) + "  "},
			terminal.Span{Style: style, Text: word}, terminal.Span{Text: "  " + text})
	}
	before := p.shown
	p.shown = map[string]string{}
	for _, open := range status.Open {
		if _, repeated := p.shown[open.Subject]; repeated {
			continue
		}
		if p.shown[open.Subject] = open.Why; before[open.Subject] != open.Why {
			line(terminal.Yellow, "open", open.Subject+": "+open.Why)
		}
	}
	for _, subject := range slices.Sorted(maps.Keys(before)) {
		if _, open := p.shown[subject]; !open && status.Outcome != CouldNotTell {
			line(terminal.Green, "done", subject)
		}
	}
	var idle string
	switch {
	case len(status.Open) > 0 || status.Outcome != Waiting:
	case status.Blind:
		idle = "Reading the cluster."
	default:
		idle = "Nothing is open. Waiting to see that this lasts."
	}
	if idle != "" && idle != p.idle {
		line(terminal.Faint, "wait", idle)
	}
	p.idle = idle
}

func addEnd(out *terminal.Lines, status Status, elapsed string) {
	status.Result.AddDetails(out)
	if len(status.Open) > 0 {
		out.Add("Still open:")
	}
	for _, open := range status.Open {
		out.Add("  " + open.Subject + ": " + open.Why)
	}
	verdict := map[Outcome]terminal.Span{
		Done:         {Style: terminal.Green, Text: "Done: everything is at rest"},
		Due:          {Style: terminal.Red, Text: fmt.Sprintf("Failed: %d due, %d open", status.Result.Due, len(status.Open))},
		CouldNotTell: {Style: terminal.Yellow, Text: "Could not tell"},
		TimedOut:     {Style: terminal.Red, Text: fmt.Sprintf("Timed out: %d open", len(status.Open))},
	}[status.Outcome]
	if status.Outcome == TimedOut && len(status.Open) == 0 {
		verdict.Text = "Timed out: nothing is open, but that has not lasted long enough"
	}
	verdict.Text += " (after " + elapsed + ")."
	out.Styled(verdict)
}
