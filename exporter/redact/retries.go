package redact

import "strings"

// What differs on every retry would make a new series each time, so a label leaves it out.

// namesRequestID reports whether the text ends in a key such as "request id" or "RequestID".
func namesRequestID(text string) bool {
	return hasAnySuffix(strings.TrimRight(text[:len(text)-len("id")], " _-"), "request", "correlation", "host", "trace", "activity", "tracking")
}

// steadyWord replaces a connection's own port, and a pointer.
func (s *scanner) steadyWord(start int, word string) {
	switch end := start + len(word); {
	case at(s.text, end) == '>' && at(s.text, start-1) == ':' && word[skip(word, 0, digit):] == "-":
		s.replace(start, end-1, "<port>")
	case len(word) == len("0xc000123456") && strings.HasPrefix(word, "0xc"):
		s.replace(start, end, "<address>")
	}
}

// steadyUUID replaces a UUID, unless it names something that lasts, as in
// pvc-<uuid> or key/<uuid>.
func (s *scanner) steadyUUID(wordStart, start, wordEnd int) {
	if !s.steady {
		return
	}
	const reach = 24
	inName := wordEnd-wordStart > uuidBytes
	if inName && s.mentions(start, len("operations/"), "req-", "request", "operation") ||
		!inName && !s.mentions(start, reach, "key", "kms", "subscription", "tenant", "client", "image", "volume", "network", "subnet") {
		s.replace(start, start+uuidBytes, "<id>")
	}
}

// unwrap removes what AWS' SDKs put around an error. On a phone it pushes the error itself out of sight.
func unwrap(text string) string {
	text = removeEach(text, "https response error StatusCode: ", func(rest string) (string, bool) {
		rest, found := strings.CutPrefix(rest[skip(rest, 0, digit):], ", RequestID: <id>, ")
		return strings.TrimPrefix(strings.TrimPrefix(rest, "HostID: <id>, "), "api error "), found
	})
	return removeEach(text, "\n{\n  RespMetadata: {", func(rest string) (string, bool) {
		_, rest, found := strings.Cut(rest, "\n}")
		return rest, found
	})
}

// removeEach removes each opening, with what tail takes from the text after it.
func removeEach(text, opening string, tail func(string) (string, bool)) string {
	var kept strings.Builder
	for {
		before, rest, found := strings.Cut(text, opening)
		if found {
			rest, found = tail(rest)
		}
		if !found && kept.Len() == 0 {
			return text
		}
		if !found {
			kept.WriteString(text)
			return kept.String()
		}
		kept.Grow(len(before) + len(rest))
		kept.WriteString(before)
		text = rest
	}
}
