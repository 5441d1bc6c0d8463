package redact

import "strings"

// key is what a word says about the value after it.
type key uint8

const (
	noKey key = iota
	// A password may be any text, a token is no word, and "secret" may also name a Kubernetes Secret.
	passwordKey
	tokenKey
	secretKey
	// likelyKey is followed by a credential unless the value is plain, as PASSWORD_ADMIN is.
	likelyKey
	// vagueKey is followed by a credential only at times, as "key" is.
	vagueKey
	// quotedKey is SQL's IDENTIFIED BY, which counts before a quote only.
	quotedKey
	// schemeKey is Bearer or Basic, and headerKey the header in which a scheme comes first.
	schemeKey
	headerKey
	// userKey is curl's flag for user:password.
	userKey
	// cookieKey is followed by several values, and echoKey by one that a pipe may give away.
	cookieKey
	echoKey
	// commandKey is the last word of a command that may take a password by its position.
	commandKey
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
	{"passwordhash", passwordKey, false}, {"password_hash", passwordKey, false}, {"secretstring", passwordKey, false},
	{"secret-string", passwordKey, false}, {"passwords", passwordKey, false}, {"tokens", tokenKey, false},
	{"token", tokenKey, false}, {"signature", tokenKey, false}, {"credential", tokenKey, false}, {"credentials", tokenKey, false},
	{"creds", tokenKey, false}, {"assertion", tokenKey, false}, {"key-data", tokenKey, false}, {"activationcode", tokenKey, false},
	{"auth", tokenKey, true}, {"sig", tokenKey, true}, {"psk", tokenKey, true}, {"pat", tokenKey, true}, {"jwt", tokenKey, true},
	{"secret", secretKey, false}, {"key", vagueKey, false}, {"code", vagueKey, true},
	{"value", passwordKey, true}, {"response", tokenKey, true},
	{"cookie", cookieKey, false}, {"cookies", cookieKey, false},
	{"authorization", headerKey, false}, {"bearer", schemeKey, true}, {"basic", schemeKey, true},
	{"user", commandKey, true}, {"attach", commandKey, true}, {"login", commandKey, true}, {"set", commandKey, true},
	{"echo", echoKey, true}, {"message", passwordKey, true}, {"by", quotedKey, true}, {"port", portKey, true}, {"id", requestIDKey, false},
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

// isKey reports whether a word is a key's ending and no more.
func isKey(word string) bool {
	ending := endingOf(word)
	return ending != nil && len(ending.text) == len(word)
}

func (s *scanner) keyOf(start, end int) key {
	word := s.text[start:end]
	if isUserFlag(word) {
		return userKey
	}
	if at(s.text, end) == '=' || isVariable(word) {
		word = withoutQualifier(word)
	}
	if k := s.keyByEnding(word, start, end); k != noKey || !isVariable(word) {
		return k
	}
	return variableKey(word)
}

func (s *scanner) keyByEnding(word string, start, end int) key {
	ending := endingOf(word)
	if ending == nil {
		return noKey
	}
	i := len(word) - len(ending.text)
	alone := !is(at(word, i-1), letter) || is(word[i], upper) && is(word[i-1], lower)
	switch ending.text {
	case "pass":
		return when(!hasAnySuffix(s.text[:end], "bypass", "compass", " not pass", " to pass"), passwordKey)
	case "secret":
		if of := strings.TrimRight(word[:i], "-_"); of != "" && !hasAnySuffix(of, ".", "pull", "tls", "ca", "cert", "kubeconfig", "bootstrap", "data", "existing") {
			return tokenKey
		}
	case "key":
		return keyKind(s.text[:start+i], alone)
	case "passwords", "tokens": // else they are a part of a sentence, or of a path
		if opensStrings(s.text[skipAny(s.text, end, `\"':= `):]) {
			return ending.key
		}
		return when(at(s.text, end) == '=', likelyKey)
	case "value":
		if alone {
			return s.keyOfRecord(start, end)
		}
	case "response":
		return when(at(s.text, end) == '=' && s.mentions(start, recordReach, "digest "), tokenKey)
	case "code": // of OAuth, or of an SSM activation
		return when(word == "-code" || i == 0 && strings.IndexByte("?&", at(s.text, start-1)) >= 0, likelyKey)
	case "by":
		return when(hasSuffixFold(s.text[:end], "identified by"), quotedKey)
	case "message":
		return when(hasSuffixFold(s.text[:end], "authorization failure message"), passwordKey)
	case "port":
		return when(s.hadUserInfo && strings.HasSuffix(s.text[:end], "invalid port"), portKey)
	case "id":
		if of := strings.TrimRight(word[:i], "-_"); hasAnySuffix(of, "session", "token") {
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
	if hasSuffixFold(word, "secret_id") {
		return word[:len(word)-len("_id")]
	}
	return strings.TrimRight(word, "0123456789_")
}

// isUserFlag also takes -u at the end of other short flags, as in -sSu.
func isUserFlag(word string) bool {
	return at(word, 0) == '-' && (word == "-U" || word == "--user" || word == "--proxy-user" ||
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
	if hasAnySuffix(strings.TrimRight(purpose, "-_"), "secret", "account", "certificate", "encryption", "signing", "auth", "master") ||
		hasAnySuffix(strings.TrimRight(purpose, "-_ "), "api", "access", "private", "license", "activation") {
		return tokenKey
	}
	return when(alone && !hasAnySuffix(strings.TrimRight(purpose, "-_ "), "kms"), vagueKey)
}
