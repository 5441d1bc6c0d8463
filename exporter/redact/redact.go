// Package redact makes a controller's message fit to publish. It reads a message
// once, a word at a time, and judges a value by its own shape and by the key
// before it. docs/masking.md gives the rules.
package redact

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLabelBytes is the longest that Label's result gets.
const MaxLabelBytes = 1024

// Secrets masks whatever looks like a credential or an AWS account number.
func Secrets(text string) string { return (&scanner{text: text}).scan() }

// Label returns the text as a label value: masked, the same on every retry, on
// one line, and at most MaxLabelBytes long.
func Label(text string) string {
	text = unwrap((&scanner{text: text, steady: true}).scan())
	return shorten(oneLine(strings.TrimPrefix(text, "* ")), MaxLabelBytes)
}

// oneLine turns each run of spaces and control characters into one space. It
// stops once the line is longer than a label.
func oneLine(text string) string {
	var line strings.Builder
	line.Grow(min(len(text), 2*MaxLabelBytes))
	for text != "" && line.Len() <= MaxLabelBytes {
		end := nextBreak(text)
		if end > 0 && line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(text[:end])
		text = strings.TrimLeftFunc(text[end:], isBlank)
	}
	return line.String()
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// nextBreak finds the first blank that is not a single space between two ASCII words.
func nextBreak(text string) int {
	visible := func(c byte) bool { return c-'!' <= '~'-'!' }
	for i := 0; i < len(text); i++ {
		if c := text[i]; visible(c) || c == ' ' && i > 0 && visible(at(text, i+1)) {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if isBlank(r) {
			return i
		}
		i += size - 1
	}
	return len(text)
}

const cutMark = "…"

// shorten cuts valid UTF-8 to at most limit bytes, marking the cut.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(cutMark)], "") + cutMark
}

// Cut is shorten for text that is yet to be masked. Half a credential has lost its shape,
// and a URL its @, so it cuts at a space or between JSON's strings, or else after the first word.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	text = strings.TrimSuffix(shorten(text, limit), cutMark)
	end := max(strings.LastIndexAny(text, " \t\n")+1, strings.LastIndex(text, `","`)+1, strings.LastIndex(text, `",\"`)+1)
	if end == 0 {
		end = len(text) - len(strings.TrimLeftFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || is(byte(r), alnum|joiner) }))
	}
	return text[:end] + cutMark
}
