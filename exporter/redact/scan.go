package redact

import (
	"slices"
	"strings"
)

const redacted = "<redacted>"

// class is a set of kinds of byte.
type class uint8

const (
	lower class = 1 << iota
	upper
	digit
	// joiner is the punctuation that names, paths and tokens have inside them.
	joiner

	letter = lower | upper
	alnum  = letter | digit
)

var classes = func() (table [256]class) {
	for kind, members := range map[class]string{
		lower: "abcdefghijklmnopqrstuvwxyz", upper: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", digit: "0123456789", joiner: "-_.~+/",
	} {
		for i := range len(members) {
			table[members[i]] = kind
		}
	}
	return table
}()

// isSign holds what may tie any word to a secret.
var isSign = [256]bool{'=': true, ':': true, '>': true, '$': true, '!': true, '#': true, '^': true, '*': true}

// isPasswordSign holds what a password policy asks for, and a name, a path or an address lacks.
var isPasswordSign = [256]bool{'!': true, '#': true, '$': true, '^': true, '*': true}

var startsEscape = [256]bool{'%': true, '\\': true}

// at returns a byte of the text, or 0 outside it.
func at(text string, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func is(c byte, kind class) bool { return classes[c]&kind != 0 }

// skip returns where the run of a class that starts at i ends.
func skip(text string, i int, kind class) int {
	for i < len(text) && is(text[i], kind) {
		i++
	}
	return i
}

func skipAny(text string, i int, set string) int {
	for i < len(text) && strings.IndexByte(set, text[i]) >= 0 {
		i++
	}
	return i
}

func classOf(text string) (found class) {
	for i := range len(text) {
		found |= classes[text[i]]
	}
	return found
}

// hasSuffixFold takes a lower-case suffix. It is far quicker than strings.EqualFold, which knows all of Unicode.
func hasSuffixFold(text, suffix string) bool {
	for i := 1; i <= len(suffix); i++ {
		if c, want := at(text, len(text)-i), suffix[len(suffix)-i]; c != want && (!is(c, upper) || c|0x20 != want) {
			return false
		}
	}
	return true
}

func hasAnySuffix(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return hasSuffixFold(text, suffix) })
}

// scanner copies a text, with some spans replaced.
type scanner struct {
	text string
	// steady also replaces what differs on every retry.
	steady bool

	out strings.Builder
	// done is how much of the text is in out, and settled how much needs no more reading.
	done, settled int
	// nextAt is where the next @ is, and decodedEnd the end of the last encoded text. They keep the work linear.
	nextAt, decodedEnd int
	hadUserInfo        bool
	// layers counts the decodings that led to this text.
	layers int
}

func (s *scanner) replace(start, end int, with string) {
	if start = max(start, s.done); start >= end {
		return
	}
	if s.done == 0 {
		s.out.Grow(len(s.text) + len(with))
	}
	s.out.WriteString(s.text[s.done:start])
	s.out.WriteString(with)
	s.done, s.settled = end, end
}

// scan visits each word that may matter. A word is a run of letters, digits and joiners.
func (s *scanner) scan() string {
	for from := 0; from < len(s.text); {
		start, end := nextSuspect(s.text, from)
		if start == len(s.text) {
			break
		}
		s.visit(start, end)
		if at(s.text, start-1) == '\\' && strings.IndexByte("nrt", s.text[start]) >= 0 && start+1 < end && s.settled <= start {
			s.visit(start+1, end) // after a line break within quotes
		}
		from = max(end, start+1, s.settled)
	}
	if s.done == 0 {
		return s.text
	}
	s.out.WriteString(s.text[s.done:])
	return s.out.String()
}

// nextSuspect returns the first word from a place on that may be a secret or lead to one, and most are not.
// The word is empty before an escape, and at the end of the text.
func nextSuspect(text string, from int) (start, end int) {
	start = from
	for end := uint(from); end < uint(len(text)); end++ {
		c := text[end]
		if classes[c] != 0 {
			continue
		}
		if word := text[start:end]; startsEscape[c] || word != "" && (mayHaveShape(word) || isSign[c] || word[0] == '-' || word[0] == '0' || mayBeKey(word) || c == '"' && isVariable(word)) {
			return start, int(end)
		}
		start = int(end) + 1
	}
	return start, len(text)
}

// visit tries each way in which a word can start a credential, until one has masked the word or what follows.
func (s *scanner) visit(start, end int) {
	if s.text[start] == '-' {
		s.maskFlag(start, end)
	}
	if s.steady && (at(s.text, end) == '>' || s.text[start] == '0') {
		s.steadyWord(start, strings.TrimRight(s.text[start:end], "."))
	}
	if s.settled <= start && startsEscape[at(s.text, end)] && isEscape(s.text[end:]) {
		s.maskEncoded(start)
	}
	if s.settled <= start && at(s.text, start-1) == '$' {
		s.maskPasswordHash(start, end)
	}
	if s.settled <= start && isPasswordSign[at(s.text, end)] {
		s.maskStrongPassword(start, end)
	}
	if s.settled <= start && mayHaveShape(s.text[start:end]) {
		s.maskByShape(start, end)
	}
	if s.settled <= start && at(s.text, start-1) == '=' && strings.Contains(s.text[start:end], "+") {
		s.maskEncoded(start)
	}
	if s.settled < end && start < end && (mayBeKey(s.text[start:end]) || s.text[start] == '-' || at(s.text, end) == '=' || isVariable(s.text[start:end])) {
		s.maskByKey(start, end)
	}
	if s.settled <= end && at(s.text, end) == ':' && at(s.text, end+1) > ' ' {
		s.maskUserInfo(start, end)
	}
}

// mentions reports whether one of some lower-case words stands shortly before a place.
func (s *scanner) mentions(place, reach int, words ...string) bool {
	return mentions(s.text[max(place-reach, 0):place], words...)
}

func mentions(text string, words ...string) bool {
	for end := len(text); end > 0; end-- {
		if hasAnySuffix(text[:end], words...) {
			return true
		}
	}
	return false
}
