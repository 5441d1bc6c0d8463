package redact

import (
	"slices"
	"strings"
	"time"
)

// What a value looks like: a word, an error code, a name, or none of these.

// isWord reports whether the text could be said aloud, such as "expired" or "Unauthorized".
func isWord(text string) bool {
	if text == "" || len(text) > 30 || !is(text[0], letter) || classOf(text[1:])&^lower != 0 || skip(text, 1, lower) < len(text) {
		return false
	}
	var vowels, consonants int
	for i := range len(text) {
		if consonants++; isVowel(text[i] | 0x20) {
			vowels, consonants = vowels+1, 0
		} else if consonants > 5 {
			return false
		}
	}
	return len(text) <= 10 || vowels*4 >= len(text)
}

// isCode reports whether the text is words run together, such as
// InvalidAMIID.NotFound, PERMISSION_DENIED, invalid_grant or AADSTS7000215.
func isCode(text string) bool {
	if letters := skip(text, 0, upper); letters >= 2 && letters <= 6 && len(text) <= letters+7 && skip(text, letters, digit) == len(text) {
		return true
	}
	var inWords int
	for i := 0; i < len(text); {
		end := i + 1
		switch c := text[i]; {
		case c == '.' || c == '_':
			inWords++
		case is(c, digit) && is(at(text, i-1), letter) && !is(at(text, end), digit) && end < len(text): // as in EC2
		case !is(c, letter):
			return false
		case is(at(text, end), lower):
			if end = skip(text, end, lower); end-i > 2 && isWord(text[i:end]) && vowelsIn(text[i:end]) > 0 {
				inWords += end - i
			} else if end-i > 4 {
				return false
			}
		case classOf(text)&lower == 0:
			if end = skip(text, i, upper); isWord(strings.ToLower(text[i:end])) {
				inWords += end - i
			}
		}
		i = end
	}
	return inWords*100 >= len(text)*70
}

// isName reports whether the text is a Kubernetes name, a host or a path as
// people and controllers make them: words and short suffixes, joined.
func isName(text string) bool {
	if classOf(text)&upper != 0 || skip(text, 0, alnum|joiner) < len(text) || strings.ContainsAny(text, "~+") || startsWithUUID(text) {
		return false
	}
	var parts, words int
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return is(byte(r), joiner) }) {
		stem := strings.TrimRight(part, "0123456789")
		switch parts++; {
		case isWord(stem) || stem == "":
			words++
		case len(part) > 5 && !isGenerated(part):
			return false
		}
	}
	return parts > 1 && words > 0 || len(text) <= 5
}

// isGenerated recognises the suffixes that Kubernetes and hashes add to a name.
func isGenerated(part string) bool {
	return len(part) <= 10 && (skipAny(part, 0, "bcdfghjklmnpqrstvwxz2456789") == len(part) || skipAny(part, 0, "0123456789abcdef") == len(part))
}

// isOpaque reports whether the text is long and random, in mixed case or as hex is.
func isOpaque(text string) bool {
	return len(text) >= 16 && (isRandom(text) || classOf(text) == lower|digit && skip(text, 0, alnum) == len(text))
}

// opensAnError reports whether errors often start with the word. After
// "password:", no other word is safe.
func opensAnError(word string) bool {
	switch strings.ToLower(word) {
	case "cannot", "can't", "could", "couldn't", "unable", "failed", "error", "invalid", "required", "forbidden", "unauthorized",
		"not", "no", "yes", "exit", "must", "missing", "empty", "expired", "too", "the", "unexpected", "context", "timeout", "timed",
		"operation", "permission", "access", "authentication", "connection", "dial", "key", "secret", "secrets":
		return true
	}
	return isCode(word) && slices.ContainsFunc([]string{"Exception", "Error", "Failed", "Failure", "Denied", "NotFound"},
		func(ending string) bool { return strings.HasSuffix(word, ending) })
}

const accountDigits = 12

// isAccount tells an AWS account number from a time in a name, and from an amount.
func (s *scanner) isAccount(wordStart, start int) bool {
	number, after := s.text[start:start+accountDigits], s.text[start+accountDigits:]
	inARN := at(s.text, start-1) == ':' && at(after, 0) == ':'
	if inARN || strings.HasPrefix(after, ".dkr") || s.mentions(wordStart, 16, "account", "owne") {
		return true
	}
	if _, err := time.Parse("200601021504", number); err == nil && strings.HasPrefix(number, "20") {
		return false
	}
	if start > wordStart && s.text[start-1] != '.' || is(at(after, 0), joiner) && is(at(after, 1), letter) {
		return true // part of a bucket's or a role's name
	}
	unit := after[skipAny(after, 0, " "):]
	switch strings.ToLower(unit[:skip(unit, 0, letter)]) {
	case "b", "byte", "bytes", "ns", "nanoseconds":
		return false
	}
	inDecimal := at(s.text, start-1) == '.' && is(at(s.text, start-2), digit) || at(after, 0) == '.' && is(at(after, 1), digit)
	return !inDecimal && !s.mentions(wordStart, 40,
		"byte", "size", "storage", "memory", "capacity", "available", "requested", "used", "usage", "free", "limit", "quota", "threshold")
}
