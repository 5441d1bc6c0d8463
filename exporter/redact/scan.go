package redact

import "strings"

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

// hasSuffixFold takes a lower-case suffix.
func hasSuffixFold(text, suffix string) bool {
	return len(text) >= len(suffix) && strings.EqualFold(text[len(text)-len(suffix):], suffix)
}

// scanner copies a text, with some spans replaced.
type scanner struct {
	text string
	// steady also replaces what differs on every retry.
	steady bool

	out strings.Builder
	// done is how much of the text is in out, and settled how much needs no more reading.
	done, settled int
	// urlEnd is the end of the last URL, which is searched for a password only once.
	urlEnd int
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

// scan visits each word: a run of letters, digits and joiners.
func (s *scanner) scan() string {
	text := s.text
	for i := 0; i < len(text); {
		start, found := i, class(0)
		for ; i < len(text) && classes[text[i]] != 0; i++ {
			found |= classes[text[i]]
		}
		if i == start {
			i++
			continue
		}
		// Most words are short and all letters, so they have no shape to look at.
		if found&(digit|joiner) != 0 || i-start >= shortestShape {
			s.maskByShape(start, i, found)
		}
		if i > s.settled {
			s.maskByKey(start, i)
		}
		i = max(i, s.settled)
	}
	if s.done == 0 {
		return text
	}
	s.out.WriteString(text[s.done:])
	return s.out.String()
}

// mentions reports whether one of some lower-case words stands shortly before a place.
func (s *scanner) mentions(place, reach int, words ...string) bool {
	before := strings.ToLower(s.text[max(place-reach, 0):place])
	for _, word := range words {
		if strings.Contains(before, word) {
			return true
		}
	}
	return false
}
