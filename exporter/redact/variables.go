package redact

import "strings"

// A variable's name says what its value is, wherever in the name, and wherever in their record the two stand.

// isVariable reports whether a word is written as the name of an environment variable is.
func isVariable(word string) bool {
	return is(at(word, 0), upper) && classOf(word)&lower == 0 && strings.Contains(word, "_") && !strings.ContainsAny(word, "-./")
}

// variableKey judges a variable whose name does not end in a key. Any may hold a credential, unless it is named for something else.
func variableKey(name string) key {
	switch name[strings.LastIndexByte(name, '_')+1:] {
	case "ID", "IDS", "NAME", "NAMESPACE", "FILE", "PATH", "DIR", "URL", "URI", "ENDPOINT", "HOST", "ARN", "REF", "TYPE", "TTL", "EXPIRY", "VERSION",
		"SHA", "HASH", "DIGEST", "CHECKSUM", "COMMIT", "REVISION", "TAG", "FINGERPRINT", "THUMBPRINT":
		return noKey
	}
	for part := range strings.SplitSeq(name, "_") {
		switch part {
		case "PASSWORD", "PASSWD", "PASS", "SECRET", "TOKEN":
			return likelyKey
		}
	}
	return vagueKey
}

// recordReach is how far apart the fields of one record may be.
const recordReach = 300

// keyOfRecord returns the key for a field called value, which is that of the name or path between the same braces.
func (s *scanner) keyOfRecord(start, end int) key {
	if !s.inRecord(start) || is(at(s.text, start-2), letter) && s.text[start-1] == ' ' && at(s.text, end+1) == ' ' {
		return noKey // it is in no record, or in a sentence such as "Invalid value: 3"
	}
	last := end + len(before(s.text[end:min(end+recordReach, len(s.text))], "}"))
	for field := strings.LastIndexAny(s.text[:start], "{["); field < last; field++ {
		nameEnd := skip(s.text, field, alnum)
		if hasAnySuffix(s.text[field:nameEnd], "name", "path") {
			if how, next := linkAfter(s.text, field, nameEnd); how == assigned || how == prose {
				name := &scanner{text: valueAt(s.text, next, how).inner} // by itself, so that it leads to no record again
				if k := name.keyOf(0, len(name.text)); holdsData(k) {
					return k
				}
			}
		}
		field = nameEnd
	}
	return when(strings.HasSuffix(s.text[:last], cutMark), passwordKey) // the cut may have taken the name
}

// inRecord reports whether a place is between braces, or in a map as Go prints it.
func (s *scanner) inRecord(place int) bool {
	text := s.text[max(place-recordReach, 0):place]
	opening := strings.LastIndexAny(text, "{}[]")
	return at(text, opening) == '{' || strings.HasSuffix(text[:opening+1], "map[")
}

// fieldEnd goes on from the first word of a field's value, which Go prints with no quotes, to the next field or the end of the record.
func fieldEnd(text string, end int) int {
	for limit := end + recordReach; at(text, end) == ' ' && end < limit; {
		next := bareValueEnd(text, end+1)
		if word := text[end+1 : next]; word == "" || strings.ContainsAny(word, ":=") || at(text, next) == ':' {
			break
		}
		end = next
	}
	return end
}

// isPlaceholder reports whether a value is a variable that was not replaced. A bare value has lost its closing brace.
func isPlaceholder(text string) bool {
	name, found := strings.CutPrefix(strings.TrimSuffix(text, "}"), "${")
	return found && skip(name, 0, alnum|joiner) == len(name)
}

func holdsData(k key) bool {
	return k == passwordKey || k == tokenKey || k == secretKey || k == likelyKey
}

// opensStrings reports whether a text starts with a list of quoted strings.
func opensStrings(text string) bool {
	return at(text, 0) == '[' && strings.IndexByte(`"'\`, at(text, skipAny(text, 1, " "))) >= 0
}
