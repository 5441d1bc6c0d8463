// Package terminal builds output in which no text from a cluster can steer a terminal.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Style is the parameter of an ANSI escape sequence.
type Style string

// The styles.
const (
	Plain  Style = ""
	Faint  Style = "2"
	Red    Style = "31"
	Green  Style = "32"
	Yellow Style = "33"
)

// Span is text in one style.
type Span struct {
	Style Style
	Text  string
}

// Lines is output in the making. Styles show only with Colour.
type Lines struct {
	Colour bool
	text   strings.Builder
}

func (l *Lines) String() string { return l.text.String() }

// Add adds a plain line.
func (l *Lines) Add(line string) { l.Styled(Span{Plain, line}) }

// Styled adds a line of several spans.
func (l *Lines) Styled(spans ...Span) {
	var line strings.Builder
	for _, span := range spans {
		if text := escape(span.Text); l.Colour && span.Style != Plain && text != "" {
			line.WriteString("\x1b[" + string(span.Style) + "m" + text + "\x1b[0m")
		} else {
			line.WriteString(text)
		}
	}
	l.text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
}

// Indented indents every line of a text, so that none of a message can pass for one of ours.
func (l *Lines) Indented(prefix, indent, text string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		l.Add(prefix + strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    "))
		prefix = indent
	}
}

// Table adds rows of equal length, with their columns lined up.
func (l *Lines) Table(rows [][]Span) {
	width := func(cell Span) int { return utf8.RuneCountInString(escape(cell.Text)) }
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(cell))
		}
	}
	for _, row := range rows {
		var spans []Span
		for i, cell := range row {
			spans = append(spans, cell, Span{Plain, strings.Repeat(" ", widths[i]-width(cell)+2)})
		}
		l.Styled(spans...)
	}
}

// escape writes control characters as JSON does.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if (r < ' ' || r > '~') && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
