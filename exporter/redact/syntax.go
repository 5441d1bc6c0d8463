package redact

import "strings"

// link is how a value is joined to the key before it.
type link uint8

const (
	unlinked link = iota
	// assigned is key=value, "key":"value", Key:value or --key value: the value is data.
	assigned
	// prose is key: value, which is also how Go wraps one error in another.
	prose
	// spaced is key value.
	spaced
)

// valueIntros stand between a key and its value in Kubernetes' validation errors.
var valueIntros = []string{": Invalid value: ", ": Unsupported value: ", ": Duplicate value: "}

// variableValue finds the value where a word is a variable's name, as in {"name":"DB_PASS","value":"x"} and its
// forms in YAML, XML, Go and flags. cloud-init's chpasswd has its value in the field list.
func variableValue(text string, start, end int) (from int, found bool) {
	const punctuation = "\\\"', \t\r\n"
	isChpasswd := strings.HasSuffix(text[:end], "chpasswd") && at(text, end) == ':'
	if isChpasswd {
		end++
	}
	field := skipAny(text, end, punctuation)
	for _, flag := range [...]string{"-v ", "--value ", "--value="} {
		if field > end && strings.HasPrefix(text[field:], flag) && hasAnySuffix(strings.TrimRight(text[:start], `\"'`), " -n ", "--name ", "--name=") {
			return field + len(flag), true
		}
	}
	if strings.HasPrefix(text[field-1:], `\n`) { // YAML within quotes
		field = skipAny(text, field+1, punctuation)
	}
	fieldEnd := skip(text, field, letter)
	sign := skipAny(text, fieldEnd, `\"'`)
	if name := text[field:fieldEnd]; at(text, sign) != ':' && at(text, sign) != '=' || !hasSuffixFold(name, "value") && (!isChpasswd || name != "list") {
		return 0, false
	}
	inSentence := strings.HasPrefix(text[end:], " value: ") && !strings.HasSuffix(text[:start], "name: ") // as in "invalid token value: expired"
	return skipAny(text, sign+1, " "), !inSentence
}

// linkAfter returns how the word is joined to what follows, and where that starts.
func linkAfter(text string, start, end int) (link, int) {
	closed := skipAny(text, end, `\"']`)
	for _, intro := range valueIntros {
		if strings.HasPrefix(text[closed:], intro) {
			return assigned, closed + len(intro)
		}
	}
	if rest, found := strings.CutPrefix(text[closed:], " provided: "); found {
		return prose, len(text) - len(rest)
	}
	if owner, isFor := strings.CutPrefix(text[closed:min(closed+40, len(text))], " for "); isFor && strings.Contains(owner, ": ") {
		return spaced, closed + len(" for ") + len(before(owner, ": ")) + len(": ")
	}
	if from, found := variableValue(text, start, end); found {
		return assigned, from
	}
	if next := nextArgument(text, end); text[start] == '-' && at(text, closed) == ',' && at(text, skipAny(text, next, `\"'`)) != '-' {
		return assigned, next
	}
	sign := skipAny(text, closed, " ")
	next := skipAny(text, sign+1, " \t")
	quotedValue := strings.IndexByte(`"'\[`, at(text, next)) >= 0
	switch {
	case text[start] == '-' && sign > closed && at(text, sign) == ':':
		return assigned, sign // as in -u :token
	case strings.HasPrefix(text[sign:], "=> "), strings.HasPrefix(text[sign:], ":= "):
		return assigned, skipAny(text, sign+len("=>"), " ")
	case strings.HasPrefix(text[end:], `("`):
		return spaced, end + 1
	case at(text, sign) == '=' && (sign > closed || next == sign+1):
		return assigned, next
	case at(text, sign) == '=' && at(text, skip(text, next, alnum|joiner)) != '=': // else the value is empty, and another key follows
		return prose, next
	case at(text, sign) == '>' && at(text, start-1) == '<' && text[start] != '/':
		return assigned, next
	case at(text, sign) == ':' && at(text, start-1) == ':' && next == sign+1:
		return unlinked, 0 // a part of an ARN or of a user's name
	case at(text, sign) == ':' && (closed > end && quotedValue || opensStrings(text[min(next, len(text)):])),
		at(text, sign) == ':' && next == sign+1 && at(text, next) != '\n' && !strings.Contains(text[start:end], "/"):
		return assigned, next
	case at(text, sign) == ':':
		return prose, next
	case closed > end || sign == closed:
		return unlinked, 0
	case text[start] == '-' && at(text, sign) != '-', hasAnySuffix(text[:start], "configure set ", "config set "):
		return assigned, sign
	case strings.HasPrefix(text[sign:], "is "):
		return spaced, sign + len("is ")
	}
	return spaced, sign
}

// value is a span of the text. Its inner text lacks its quotes or brackets.
type value struct {
	start, end int
	inner      string
	innerStart int
	bare       bool
}

func valueAt(text string, start int, how link) value {
	start = min(start, len(text))
	rest := text[start:]
	enclosed := func(opening int, closing string) value {
		inner, after := cutAtClosing(rest[opening:], closing)
		return value{start, len(text) - len(after), inner, start + opening, false}
	}
	// A quote may be escaped, and Go prints a pointer's with & or *.
	pointer := skipAny(rest, 0, "&*")
	switch quote := skipAny(rest, pointer, `\`); {
	case at(rest, quote) == '"' || at(rest, quote) == '\'' || at(rest, quote) == '`' && strings.Count(rest, "`") > 1:
		return enclosed(quote+1, rest[pointer:quote+1])
	case strings.HasPrefix(rest, "“"):
		return enclosed(len("“"), "”")
	case how == assigned && strings.HasPrefix(rest, "[]string{"):
		return enclosed(len("[]string{"), "}")
	case how == assigned && at(rest, 0) == '[':
		if v := enclosed(1, "]"); !is(at(text, v.end), alnum) {
			return v
		}
	case opensStruct(rest) && at(text, start-1) != '=', at(rest, 0) == '{' && (at(rest, 1) == '"' || at(rest, 1) == '\\'):
		return value{start: start, end: start} // the keys inside are judged one by one
	case at(rest, 0) == '{' && at(text, start-1) == '=' && strings.Contains(rest, "};"): // in a connection string
		return enclosed(1, "}")
	}
	end := bareValueEnd(text, start)
	return value{start, end, text[start:end], start, true}
}

// opensStruct reports whether a text starts as a struct that Go prints with its fields' names.
func opensStruct(text string) bool {
	return at(text, 0) == '{' && is(at(text, 1), upper) && at(text, skip(text, 1, letter)) == ':'
}

// opensElement reports whether a text starts with a tag of XML.
func opensElement(text string) bool {
	name := skip(text, 1, letter)
	return at(text, 0) == '<' && name > 1 && at(text, name) == '>' && text[:name+1] != redacted
}

// blockAt returns the indented lines of YAML that follow | or >, or the one below that is no mapping.
func blockAt(text string, start int) (block value, found bool) {
	header := skipAny(text, start, "|>-+")
	if at(text, header) != '\n' {
		return block, false
	}
	first := skipAny(text, header+1, " ")
	newLine, end := text[header:first], first+len(before(text[first:], "\n"))
	for header > start && strings.HasPrefix(text[end:], newLine) {
		end += 1 + len(before(text[end+1:], "\n"))
	}
	return value{first, end, text[first:end], first, header == start}, len(newLine) > 1 && (header > start || !strings.ContainsAny(text[first:end], ": "))
}

// moreCookies extends the first name=value of a header over those that follow.
func moreCookies(text string, v value) value {
	if sign := strings.Index(v.inner, `="`); sign >= 0 {
		v.end = valueAt(text, v.start+sign+1, assigned).end
	}
	for {
		name := skipAny(text, v.end, ";, ")
		sign := skip(text, name, alnum|joiner)
		if name == v.end || text[v.end] == ' ' || sign == name || at(text, sign) != '=' {
			return v
		}
		v.end = valueAt(text, sign+1, assigned).end
	}
}

// cutAtClosing passes over escaped quotes. A message that was cut short has no closing.
func cutAtClosing(text, closing string) (inner, after string) {
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], closing):
			return text[:i], text[i+len(closing):]
		case text[i] == '\\':
			i++
		}
	}
	return text, ""
}

// longestValue bounds the work for one key. What goes on past it is judged by its shape.
const longestValue = 4096

// bareValueEnd finds the end of a value without quotes. A password may hold
// punctuation, so that ends it only where something else plainly starts.
func bareValueEnd(text string, start int) int {
	end := start
scan:
	for ; end < min(len(text), start+longestValue) && text[end] > ' '; end++ {
		switch next := at(text, end+1); text[end] {
		case '&', ';', ',':
			if name := skip(text, end+1, alnum|joiner); next == '"' || is(next, letter) && (at(text, name) == '=' || at(text, name) == ':') {
				break scan
			}
		case '"', '\'':
			if !is(next, alnum) {
				break scan
			}
		case '\\':
			if next == '"' || next == 'n' {
				break scan
			}
		case '<':
			if next == '/' {
				break scan
			}
		}
	}
	return start + len(strings.TrimRight(text[start:end], ".,;:)]}"))
}
