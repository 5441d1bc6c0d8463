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
	// cookieKey is followed by several values, and echoKey by one that a pipe may give away.
	cookieKey
	echoKey
	// portKey is in Go's complaint about a URL, which quotes a password up to its first slash.
	portKey
	requestIDKey
)

// keyEnding makes a key of each word that ends so, as DB_PASS, clientSecret and X-Auth-Token do.
type keyEnding struct {
	text string
	key  key
	// alone is for a short ending, which must be a word of its own: "oauth" is no key.
	alone bool
}

var keyEndings = []keyEnding{
	{"password", passwordKey, false}, {"passwd", passwordKey, false}, {"passphrase", passwordKey, false},
	{"passcode", passwordKey, false}, {"pwd", passwordKey, false}, {"pw", passwordKey, false}, {"pass", passwordKey, false},
	{"token", tokenKey, false}, {"signature", tokenKey, false}, {"credential", tokenKey, false}, {"credentials", tokenKey, false},
	{"creds", tokenKey, false}, {"assertion", tokenKey, false}, {"key-data", tokenKey, false},
	{"auth", tokenKey, true}, {"sig", tokenKey, true}, {"psk", tokenKey, true},
	{"secret", secretKey, false}, {"key", vagueKey, false}, {"cookie", cookieKey, false}, {"cookies", cookieKey, false},
	{"authorization", headerKey, false}, {"bearer", schemeKey, true}, {"basic", schemeKey, true},
	{"echo", echoKey, true}, {"message", passwordKey, true}, {"port", portKey, true}, {"id", requestIDKey, false},
}

// endingsByLastLetters spares most words all comparisons, and the rest nearly all.
var endingsByLastLetters = func() (table [32 * 32][]keyEnding) {
	for _, ending := range keyEndings {
		table[lastLetters(ending.text)] = append(table[lastLetters(ending.text)], ending)
	}
	return table
}()

func lastLetters(word string) int {
	return int(at(word, len(word)-2)%32)*32 + int(at(word, len(word)-1)%32)
}

func mayBeKey(word string) bool { return endingsByLastLetters[lastLetters(word)] != nil }

func endingOf(word string) *keyEnding {
	endings := endingsByLastLetters[lastLetters(word)]
	for i := range endings {
		if hasSuffixFold(word, endings[i].text) {
			return &endings[i]
		}
	}
	return nil
}

func (s *scanner) keyOf(start, end int) key {
	word := s.text[start:end]
	if at(s.text, end) == '=' {
		word = withoutQualifier(word)
	}
	if isUserFlag(word) {
		return userKey
	}
	ending := endingOf(word)
	if ending == nil {
		return noKey
	}
	i := len(word) - len(ending.text)
	alone := !is(at(word, i-1), letter) || is(word[i], upper) && is(word[i-1], lower)
	switch ending.text {
	case "pass":
		return when(!hasSuffixFold(word, "bypass") && !hasSuffixFold(word, "compass"), passwordKey)
	case "secret":
		if strings.TrimLeft(word[:i], "-") != "" && !hasSuffixFold(strings.TrimSuffix(word[:i], "-"), "pull") {
			return tokenKey
		}
	case "key":
		return keyKind(word[:i], alone)
	case "message":
		return when(hasSuffixFold(s.text[:end], "authorization failure message"), passwordKey)
	case "port":
		return when(s.hadUserInfo && strings.HasSuffix(s.text[:end], "invalid port"), portKey)
	case "id":
		if of := strings.TrimRight(word[:i], "-_"); hasSuffixFold(of, "session") || hasSuffixFold(of, "token") {
			return tokenKey
		}
		return when(s.steady && namesRequestID(s.text[:end]), requestIDKey)
	}
	return when(alone || !ending.alone, ending.key)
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
func keyKind(purpose string, alone bool) key {
	purpose = strings.TrimRight(purpose, "-_")
	for _, secretPurpose := range [...]string{"api", "access", "secret", "private", "account", "certificate", "encryption", "signing", "license", "auth"} {
		if hasSuffixFold(purpose, secretPurpose) {
			return tokenKey
		}
	}
	return when(alone, vagueKey)
}

// maskByKey masks the value after a word, if the two together look like a credential.
func (s *scanner) maskByKey(start, end int) {
	k := s.keyOf(start, end)
	if k == noKey || strings.HasPrefix(s.text[end:], "://") {
		return
	}
	if k == echoKey {
		s.maskPiped(start)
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
	if k == cookieKey && v.bare {
		v = moreCookies(s.text, v)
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
	case "", "true", "false", "null", "<nil>", "required", "optional", redacted:
		return false
	}
	switch {
	case k == userKey:
		return strings.Count(text, ":") > 0 && classOf(text)&letter != 0 && !strings.HasPrefix(text, "system:")
	case k == vagueKey:
		return how != spaced && isOpaque(text)
	case k == schemeKey:
		return how == spaced && len(text) > 4 && !strings.Contains(text, `="`) && !strings.HasPrefix(text, "realm=") &&
			!isProse(text) && (!isName(text) || classOf(text)&digit != 0)
	case k == secretKey && (isName(text) || isWord(text) && how != assigned):
		return false
	case k == tokenKey && isName(word) && strings.Contains(word, "-") && len(text) <= 5 && skip(text, 0, digit) == len(text):
		return false // a host and its port, as in dex-auth:5556
	case strings.Contains(text, "@sha256:"):
		return false // an image, as in basic-auth:1.2@sha256:9f86
	case k == tokenKey && text[0] == '/' && isName(text):
		return false // the file that holds it
	case how == assigned, k == portKey:
		return true
	case strings.HasPrefix(after, " not found") && classOf(text)&upper == 0:
		return false
	case k == passwordKey:
		return isPassword(word, how, v, after)
	case k == cookieKey && strings.Contains(text, "="):
		return true
	case how == spaced:
		return skip(text, 0, alnum|joiner) >= len(strings.TrimRight(text, "=")) && isOpaque(text)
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
