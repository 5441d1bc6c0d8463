package redact

import (
	"strings"
)

// key is what a word says about the value after it.
type key uint8

const (
	noKey key = iota
	// A password may be any text, a token is no word, and "secret" may also name a Kubernetes Secret.
	passwordKey
	tokenKey
	secretKey
	// vagueKey is followed by a credential only at times, as "key" is.
	vagueKey
	// schemeKey is Bearer or Basic, and headerKey the header in which a scheme comes first.
	schemeKey
	headerKey
	// userKey is curl's flag for user:password.
	userKey
	requestIDKey
)

// keyOf goes by the word's ending, so that DB_PASS, clientSecret and X-Auth-Token are all keys.
func (s *scanner) keyOf(start, end int) key {
	word := s.text[start:end]
	if at(s.text, end) == '=' {
		word = withoutQualifier(word)
	}
	ends := func(suffix string) bool { return hasSuffixFold(word, suffix) }
	// A short ending must be a word of its own: "bypass" is no key.
	endsInWord := func(suffix string) bool {
		i := len(word) - len(suffix)
		return ends(suffix) && (!is(at(word, i-1), letter) || is(word[i], upper) && is(word[i-1], lower))
	}
	if isUserFlag(word) {
		return userKey
	}
	// This runs for every word, and the last two letters rule out nearly all.
	switch [2]byte{at(word, len(word)-2) | 0x20, at(word, len(word)-1) | 0x20} {
	case [2]byte{'r', 'd'}, [2]byte{'w', 'd'}, [2]byte{'s', 'e'}, [2]byte{'s', 's'}, [2]byte{'p', 'w'}:
		return when(ends("password") || ends("passwd") || ends("passphrase") || endsInWord("pwd") || endsInWord("pw") || endsInWord("pass") ||
			strings.HasSuffix(word, "PASS") && !ends("bypass"), passwordKey)
	case [2]byte{'e', 'n'}, [2]byte{'r', 'e'}, [2]byte{'a', 'l'}, [2]byte{'l', 's'}, [2]byte{'i', 'e'}:
		return when(ends("token") || ends("signature") || ends("credential") || ends("credentials") || ends("cookie"), tokenKey)
	case [2]byte{'t', 'h'}, [2]byte{'i', 'g'}, [2]byte{'t', 'a'}:
		return when(endsInWord("auth") || endsInWord("sig") || ends("key-data"), tokenKey)
	case [2]byte{'s', 'k'}:
		return when(endsInWord("psk"), tokenKey)
	case [2]byte{'e', 't'}:
		if strings.EqualFold(strings.TrimLeft(word, "-"), "secret") || ends("pullsecret") || ends("pull-secret") {
			return secretKey
		}
		return when(ends("secret"), tokenKey)
	case [2]byte{'e', 'y'}:
		return keyKind(word, endsInWord("key"))
	case [2]byte{'o', 'n'}:
		return when(ends("authorization"), headerKey)
	case [2]byte{'e', 'r'}, [2]byte{'i', 'c'}:
		return when(endsInWord("bearer") || strings.EqualFold(word, "basic"), schemeKey)
	case [2]byte{'g', 'e'}:
		return when(hasSuffixFold(s.text[:end], "authorization failure message"), passwordKey)
	case [2]byte{'i', 'd'}:
		return when(s.steady && namesRequestID(s.text[:end]), requestIDKey)
	}
	return noKey
}

// withoutQualifier turns DB_PASSWORD_2 and CLIENT_SECRET_B64 into the keys that they are.
func withoutQualifier(word string) string {
	for _, qualifier := range [...]string{"_b64", "_base64", "_base", "_value"} {
		if hasSuffixFold(word, qualifier) {
			return word[:len(word)-len(qualifier)]
		}
	}
	for _, longer := range [...]struct{ ending, extra string }{{"passwords", "s"}, {"tokens", "s"}, {"secret_id", "_id"}} {
		if hasSuffixFold(word, longer.ending) {
			return word[:len(word)-len(longer.extra)]
		}
	}
	return strings.TrimRight(word, "0123456789_")
}

// isUserFlag also takes -u at the end of other short flags, as in -sSu.
func isUserFlag(word string) bool {
	return at(word, 0) == '-' && (word == "--user" || word == "--proxy-user" ||
		len(word) <= len("-fsSLu") && strings.HasSuffix(word, "u") && skip(word, 1, letter) == len(word))
}

func when(fits bool, k key) key {
	if fits {
		return k
	}
	return noKey
}

// keyKind tells api_key from the key of a taint, a tag or KMS.
func keyKind(word string, endsInKey bool) key {
	if !hasSuffixFold(word, "key") {
		return noKey
	}
	purpose := strings.TrimRight(word[:len(word)-len("key")], "-_")
	for _, secretPurpose := range [...]string{"api", "access", "secret", "private", "account", "certificate", "encryption", "signing", "license", "auth"} {
		if hasSuffixFold(purpose, secretPurpose) {
			return tokenKey
		}
	}
	return when(endsInKey, vagueKey)
}

// maskByKey masks the value after a word, if the two together look like a credential.
func (s *scanner) maskByKey(start, end int) {
	if at(s.text, end) == ':' && strings.HasPrefix(s.text[end:], "://") {
		s.maskUserInfo(end + len("://"))
		return
	}
	if s.text[start] == '-' && at(s.text, start+1) == 'u' && at(s.text, end) == ':' && s.mentions(start, 80, "curl ") {
		s.replace(start+len("-u"), bareValueEnd(s.text, start), redacted) // -ubot:password
		return
	}
	k := s.keyOf(start, end)
	if k == noKey {
		return
	}
	word := s.text[start:end]
	how, from := linkAfter(s.text, start, end)
	if how == unlinked {
		return
	}
	v := valueAt(s.text, from, how)
	if k == headerKey && v.bare && isScheme(v.inner) && at(s.text, v.end) == ' ' {
		switch credential := valueAt(s.text, v.end+1, spaced); how {
		case prose:
			k, how, v = schemeKey, spaced, credential
		case assigned:
			v.end = credential.end
		}
	}
	switch {
	case k == requestIDKey:
		if how != spaced {
			s.replace(v.innerStart, v.innerStart+len(v.inner), "<id>")
		}
	case isCredential(k, word, how, v, s.text[v.end:]):
		s.replace(v.start, v.end, redacted)
	}
}

// isScheme reports whether a word can be the first of an Authorization header, such as Bearer or ApiKey.
func isScheme(word string) bool {
	return word != "" && (isWord(word) || isCode(word)) && !opensAnError(word)
}

func isCredential(k key, word string, how link, v value, after string) bool {
	text := v.inner
	switch text {
	case "", "true", "false", "null", "<nil>", redacted:
		return false
	}
	switch {
	case k == userKey:
		return strings.Count(text, ":") > 0 && classOf(text)&letter != 0 && !strings.HasPrefix(text, "system:")
	case k == vagueKey:
		return how != spaced && len(text) >= 16 && (isRandom(text) || classOf(text) == lower|digit && skip(text, 0, alnum) == len(text))
	case k == schemeKey:
		return how == spaced && len(text) > 4 && !isProse(text) && (!isName(text) || classOf(text)&digit != 0)
	case k == secretKey && (isName(text) || isWord(text) && how != assigned):
		return false
	case k == tokenKey && isName(word) && strings.Contains(word, "-") && len(text) <= 5 && skip(text, 0, digit) == len(text):
		return false // a host and its port, as in dex-auth:5556
	case how == assigned:
		return true
	case strings.HasPrefix(after, " not found") && classOf(text)&upper == 0:
		return false
	case k == passwordKey:
		return isPassword(word, how, v, after)
	case how == spaced:
		return len(text) >= 16 && skip(text, 0, alnum|joiner) >= len(strings.TrimRight(text, "=")) && isRandom(text)
	}
	return !isProse(text) && !isName(text)
}

// isPassword judges what follows a password's key in a sentence.
func isPassword(word string, how link, v value, after string) bool {
	text := v.inner
	// The word may be a name, as in "Pod shop/reset-password: blocked by a budget".
	named := strings.ContainsAny(word, "-/") && classOf(word)&upper == 0
	switch {
	case how == spaced:
		return !named && hasSuffixFold(word, "password") && (!v.bare || !isProse(text) && !isName(text))
	case !v.bare:
		return true
	case named && (strings.Contains(word, "/") || at(after, 0) == ' ' && is(at(after, 1), letter)):
		return !isProse(text) && !isName(text)
	}
	return !opensAnError(text)
}

// isProse reports whether a value starts like the rest of a sentence: with a
// word, an error code, a URL, an ARN, or a host and its port.
func isProse(text string) bool {
	text = strings.TrimLeft(text, "([")
	head := text[:skip(text, 0, alnum|joiner)]
	switch rest := text[len(head):]; {
	case head == "oauth2":
		return true // Go's library begins its errors so
	case rest == "":
		return isWord(head) || isCode(head)
	case strings.HasPrefix(rest, "://"), head == "arn":
		return true
	case rest[0] == ':':
		return isName(head) && is(at(rest, 1), digit) && skip(rest, 1, digit) == len(rest)
	case rest[0] == '\'' || rest[0] == '(':
		return isWord(head) || isCode(head)
	}
	return head == "" && classOf(text)&alnum == 0
}

// maskUserInfo masks what stands between a URL's scheme and its @.
func (s *scanner) maskUserInfo(start int) {
	url := s.text[start:]
	if start >= s.urlEnd {
		s.urlEnd = len(s.text)
		if i := strings.IndexAny(url, " \t\r\n\""); i >= 0 {
			s.urlEnd = start + i
		}
	}
	url, _, _ = strings.Cut(s.text[start:s.urlEnd], "://")
	url, _, _ = strings.Cut(url, "@sha256:")
	end := strings.IndexByte(url, '@')
	if end < 0 {
		return
	}
	authority, _, _ := strings.Cut(url, "/")
	if end = max(end, strings.LastIndexByte(authority, '@')); strings.Contains(url[:end], ":") { // a user may be an email address
		end = strings.LastIndexByte(url, '@') // and a password may hold an @
	}
	user, password, hasPassword := strings.Cut(url[:end], ":")
	// In git.example:8443/fleet@main, the @ is in the path.
	port := skip(password, 0, digit)
	inPath := strings.ContainsAny(user, "/[") || port > 0 && at(password, port) == '/' && strings.Contains(user, ".")
	if !inPath && (hasPassword || !isWord(user) && !isName(user)) {
		s.replace(start, start+end, redacted)
	}
}
