package redact

import (
	"strconv"
	"strings"
)

// Addresses hold credentials before an @, and hide them behind escapes.

// maskUserInfo masks the user:password@ of a URL whose scheme is the word, or
// of an address with no scheme whose user is the word.
func (s *scanner) maskUserInfo(start, end int) {
	if s.nextAt <= end {
		s.nextAt = end + len(before(s.text[end:], "@"))
	}
	const reach = 1024
	if s.nextAt == len(s.text) || s.nextAt-end > reach {
		return
	}
	hasScheme := strings.HasPrefix(s.text[end:], "://")
	quoted := hasScheme && at(s.text, start-1) == '"'
	if hasScheme {
		start = end + len("://")
	} else if at(s.text, start-1) == ':' {
		return // a later part of an ARN or the like
	}
	address := addressAt(s.text[start:min(s.nextAt+reach, len(s.text))], quoted)
	last := strings.IndexByte(address, '@')
	if last < 0 {
		return
	}
	if last = max(last, strings.LastIndexByte(before(address, "/"), '@')); strings.Contains(address[:last], ":") { // a user may be an email address
		last = strings.LastIndexByte(address, '@') // and a password may hold an @
	}
	user, password, hasPassword := strings.Cut(address[:last], ":")
	switch {
	case strings.ContainsAny(user, `[" `), hasScheme && strings.Contains(user, "/"), startsWithPort(user, password), s.holdsKey(start+len(user), start+last):
	case hasScheme && (hasPassword || !isWord(user) && !isName(user)), !hasScheme && isLogin(user, password, address[last+1:]):
		s.replace(start, start+last, redacted)
		s.hadUserInfo = true
	}
}

func before(text, end string) string {
	text, _, _ = strings.Cut(text, end)
	return text
}

// addressAt returns the address that a text starts with. A password may hold a quote, so only
// those between two strings end it. Go quotes a URL that it cannot parse, with its spaces.
func addressAt(text string, quoted bool) string {
	end := 0
	for end < len(text) && text[end] > ' ' {
		end++
	}
	if quoted {
		inner, _ := cutAtClosing(text, `"`)
		end = max(end, len(before(inner, ": ")))
	}
	text = text[:end]
	for _, end := range [...]string{"://", "@sha256:", "@sha512:", `","`, `",\"`, `":"`, `":\"`, `','`} {
		text = before(text, end)
	}
	return text
}

// startsWithPort recognises git.example:8443/fleet@main, whose @ is in the path.
func startsWithPort(host, rest string) bool {
	end := skip(rest, 0, digit)
	return end > 0 && strings.IndexByte(`/?,;" `, at(rest, end)) >= 0 &&
		(strings.Contains(host, ".") || host == "localhost" || strings.Count(rest, "/") > 1 && isName(rest[end:]))
}

// holdsKey recognises db:1433;password=a@b, whose @ is in a value that is masked whole.
func (s *scanner) holdsKey(start, end int) bool {
	for i := start; i < end; i++ {
		word := i
		if i = skip(s.text, i, alnum|joiner); i-word > len("pw") && i < end && s.text[i] == '=' && holdsData(s.keyOf(word, i)) {
			return true
		}
	}
	return false
}

// isLogin tells bot:hunter@db from serviceAccount:capg@shop.example, and from a version after an @.
func isLogin(user, password, rest string) bool {
	host := rest[:skip(rest, 0, alnum|joiner)]
	switch {
	case password == "" || password[0] == ':' || host == "" && at(rest, 0) != '(' && at(rest, 0) != '[':
		return false
	case at(host, 0) == 'v' && is(at(host, 1), digit) && strings.Contains(host, "."):
		return false
	case user == "arn" || user == "system":
		return false
	}
	namesPerson := user == "User" || hasAnySuffix(user, "account", "mail", "mailto", "name", "group", "member", "owner", "by", "oidc", "context", "unit")
	isServer := strings.Contains(host, "/") || at(rest, len(host)) == '(' || at(rest, len(host)) == ':' && is(at(rest, len(host)+1), digit)
	return isServer || !namesPerson || !isWord(password) && !isName(password)
}

// maskEncoded shows escaped text decoded and masked, if it holds a credential.
func (s *scanner) maskEncoded(start int) {
	const mostLayers = 4
	if start < s.decodedEnd || s.layers == mostLayers {
		return
	}
	s.decodedEnd = bareValueEnd(s.text, start)
	encoded := s.text[start:s.decodedEnd]
	decoded, found := unescaped(encoded), false
	// A + may be a part of a secret or a space, so the text is read both ways.
	for _, plus := range [...]string{"+", " "} {
		text := strings.ReplaceAll(decoded, "+", plus)
		if text == encoded || plus == " " && text == decoded {
			continue
		}
		if masked := (&scanner{text: text, layers: s.layers + 1}).scan(); masked != text {
			decoded, found = masked, true
		}
	}
	if found {
		s.replace(start, s.decodedEnd, decoded)
	}
}

// escapeAt returns the byte that %3D or \u003d stands for at a place, and the length of that escape.
// The length is 0 if there is none, or if the byte is not ASCII text.
func escapeAt(text string, i int) (c byte, length int) {
	for _, prefix := range [...]string{"%", `\u00`} {
		if digits, found := strings.CutPrefix(text[i:], prefix); found && isHex(at(digits, 0)) && isHex(at(digits, 1)) {
			if n, _ := strconv.ParseUint(digits[:2], 16, 8); n >= ' ' && n <= '~' || n == '\n' {
				return byte(n), len(prefix) + 2
			}
		}
	}
	return at(text, i), 0
}

func isEscape(text string) bool {
	_, length := escapeAt(text, 0)
	return length > 0
}

// unescaped passes over a stray %, which net/url would refuse.
func unescaped(text string) string {
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); {
		c, length := escapeAt(text, i)
		decoded, i = append(decoded, c), i+max(length, 1)
	}
	return string(decoded)
}
