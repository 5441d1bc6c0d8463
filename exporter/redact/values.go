package redact

import (
	"slices"
	"strconv"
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
	for part := range strings.FieldsFuncSeq(text, isJoiner) {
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

// isObjectName is isName for where a name is expected: one plain word among its parts is enough.
func isObjectName(text string) bool {
	if skip(text, 0, alnum|joiner) < len(text) || strings.Contains(text, "~") || classOf(text)&upper != 0 && !isName(strings.ToLower(text)) {
		return false
	}
	return slices.ContainsFunc(strings.FieldsFunc(text, isJoiner), func(part string) bool {
		return len(part) >= 5 && isWord(part) && vowelsIn(part)*4 >= len(part)
	})
}

func isJoiner(r rune) bool { return is(byte(r), joiner) }

// isPackage reports whether the text can be the Go package that signs an error, such as ec2imds or crypto/rsa.
func isPackage(text string) bool {
	return len(text) <= 8 && is(text[0], lower) && skip(text, 0, lower|digit) == len(text) || isName(text)
}

// isProse reports whether a value starts like the rest of a sentence: with a
// word, an error code, a time, a URL, an ARN, or a host and its port.
func isProse(text string) bool {
	text = strings.TrimLeft(text, "([{")
	head := text[:skip(text, 0, alnum|joiner)]
	switch rest := text[len(head):]; {
	case head == "oauth2", head == "sha256" && rest == "":
		return true
	case rest == "":
		return isWord(head) || isCode(head)
	case strings.HasPrefix(rest, "://"), head == "arn":
		return true
	case rest[0] == ':':
		isTime := len(head) == len("2006-01-02T15") && head[4] == '-' && head[10] == 'T'
		return isTime || isName(head) && is(at(rest, 1), digit) && skip(rest, 1, digit) == len(rest)
	case rest[0] == '\'' || rest[0] == '(':
		return isWord(head) || isCode(head)
	}
	return head == "" && classOf(text)&alnum == 0
}

// isPlain is for where a password is likely. A digit within a word, which an error code may have too, then speaks for one.
func isPlain(text string) bool {
	return isName(text) || isProse(text) && (!isCode(text) || classOf(text)&(lower|digit) != lower|digit)
}

// isGenerated recognises the suffixes that Kubernetes and hashes add to a name.
func isGenerated(part string) bool {
	return len(part) <= 10 && (skipAny(part, 0, "bcdfghjklmnpqrstvwxz2456789") == len(part) || skipAny(part, 0, "0123456789abcdef") == len(part))
}

// isOpaque reports whether the text is long and random, in mixed case or as hex is.
func isOpaque(text string) bool {
	unbroken := skip(text, 0, alnum) == len(text) && classOf(text)&digit != 0 && classOf(text)&letter != 0
	return len(text) >= 16 && (isRandom(text) || unbroken && (classOf(text)&upper == 0 || skipAny(text, 0, "0123456789abcdefABCDEF") >= 16))
}

// opensAnError reports whether errors often start with the word. After
// "password:", no other word is safe.
func opensAnError(word string) bool {
	switch strings.ToLower(word) {
	case "cannot", "can't", "could", "couldn't", "unable", "failed", "error", "invalid", "required", "forbidden", "unauthorized",
		"not", "no", "yes", "exit", "must", "missing", "empty", "expired", "too", "the", "unexpected", "context", "timeout", "timed",
		"operation", "permission", "access", "authentication", "connection", "dial", "key", "secret", "secrets", "eof",
		"rpc", "open", "request", "response", "status":
		return true
	}
	return isCode(word) && hasAnySuffix(word, "exception", "error", "failed", "failure", "denied", "notfound")
}

const accountDigits = 12

// isGroupedAccount recognises an account number as AWS's console writes it: 1111-2222-3333.
func isGroupedAccount(word string) bool {
	return len(word) == accountDigits+2 && word[4] == '-' && word[9] == '-' && classOf(word) == digit|joiner
}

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
	if amount, _ := strconv.Atoi(number); amount%(1<<20) == 0 || amount%1e6 == 0 || hasAnySuffix(s.text[:wordStart], "pod ", "pods ", "job ") {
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
		"byte", "size", "storage", "memory", "capacity", "available", "requested", "used", "usage", "free", "limit", "quota", "threshold", "version", "revision")
}
