// Package redact makes a controller's message fit to publish. It reads a message
// once, a word at a time, and judges a value by its own shape and by the key
// before it. docs/masking.md gives the rules.
package redact

import (
	"encoding/binary"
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
	if text = strings.TrimFunc(text, isBlank); nextBreak(text) == len(text) {
		return text
	}
	var line strings.Builder
	line.Grow(min(len(text), MaxLabelBytes+1))
	for text != "" && line.Len() <= MaxLabelBytes {
		end := nextBreak(text)
		if end > 0 && line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(text[:min(end, MaxLabelBytes+1-line.Len())])
		text = strings.TrimLeftFunc(text[end:], isBlank)
	}
	return line.String()
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// nextBreak finds the first blank that is not a single space between two ASCII words, in a text that starts with no blank.
func nextBreak(text string) int {
	visible := func(c byte) bool { return c-'!' <= '~'-'!' }
	for i := 0; i < len(text); i++ {
		for i+8 < len(text) && arePrintable(binary.LittleEndian.Uint64([]byte(text[i:i+8]))) {
			i += 7 // the last may be a space, and is judged with what follows it
		}
		if c := text[i]; visible(c) || c == ' ' && visible(at(text, i+1)) {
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

// arePrintable reports whether eight bytes are printable ASCII, with no two spaces in a row.
func arePrintable(eight uint64) bool {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	unprintable := (eight | (eight + ones) | (eight - ' '*ones)) & highBits
	spaces := ^(eight + (0x80-'!')*ones) & highBits
	return unprintable|spaces&(spaces>>8) == 0
}

const cutMark = "…"

// shorten cuts valid UTF-8 to at most limit bytes, marking the cut.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := limit - len(cutMark)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + cutMark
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
