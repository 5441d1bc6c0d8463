package redact

import (
	"slices"
	"strings"
)

const (
	// shortestShape is the length of an AWS key id, the shortest credential with a shape of its own.
	shortestShape = 20
	// shortestRandom is the length from which text with no key before it can be told to be random.
	shortestRandom = 24
)

// mayHaveShape rules out the short words that neither end as -----BEGIN does nor have room for an account number.
func mayHaveShape(word string) bool {
	return len(word) >= len(pemBegin) && (len(word) >= shortestShape || word[len(word)-1] == 'N' || is(at(word, accountDigits-1), digit))
}

// maskByShape masks the parts of a word that are credentials whatever precedes them.
func (s *scanner) maskByShape(start, end int) {
	word := strings.TrimRight(s.text[start:end], ".")
	switch {
	case strings.HasSuffix(word, pemBegin):
		s.replace(end-len(pemBegin), pemEnd(s.text, end), redacted)
	case len(word) >= shortestRandom && classOf(word)&letter == letter && isRandom(word):
		s.replace(start+hostBytes(word), skipAny(s.text, start+len(word), "="), redacted)
	case strings.HasPrefix(word, "K10") && strings.HasPrefix(s.text[end:], "::"): // RKE2's and k3s' join token
		s.replace(start, bareValueEnd(s.text, end), redacted)
	case isGroupedAccount(word) && s.mentions(start, 16, "account"):
		s.replace(start, start+len(word), "<account>")
	default:
		s.maskParts(start, start+len(word))
	}
}

// hostBytes is the length of the //host/ that a word of a URL starts with, or 0.
func hostBytes(word string) int {
	rest, isURL := strings.CutPrefix(word, "//")
	if host, _, found := strings.Cut(rest, "/"); isURL && found && strings.Contains(host, ".") && isName(host) {
		return len("//") + len(host) + len("/")
	}
	return 0
}

// maskParts looks at each run of letters and digits in a word.
func (s *scanner) maskParts(start, end int) {
	for i := start; i+accountDigits <= end; {
		partEnd := skip(s.text, i, alnum)
		switch part := s.text[i:partEnd]; {
		case end-i >= shortestShape && hasTokenPrefix(s.text[i:end]):
			s.replace(i, skipAny(s.text, end, "="), redacted)
			return
		case len(part) >= shortestShape && (isAWSKeyID(part) || len(part) >= shortestRandom && isRandom(part)):
			s.replace(i, partEnd, redacted)
		case len(part) == bootstrapIDBytes && isBootstrapToken(s.text[i:min(skip(s.text, partEnd+1, alnum), end)]):
			partEnd = skip(s.text, partEnd+1, alnum)
			s.replace(i, partEnd, redacted)
		case startsWithUUID(s.text[i:end]): // it can end in twelve digits
			s.steadyUUID(start, i, end)
			partEnd = i + uuidBytes
		case len(part) == accountDigits && classOf(part) == digit && s.isAccount(start, i):
			s.replace(i, partEnd, "<account>")
		}
		i = partEnd + 1
	}
}

// maskPasswordHash masks what crypt writes, such as $6$salt$hash. The word is the method's.
func (s *scanner) maskPasswordHash(start, end int) {
	switch s.text[start:end] {
	case "1", "5", "6", "y", "2a", "2b", "2y", "apr1", "argon2id":
		if last := bareValueEnd(s.text, start); at(s.text, end) == '$' && last-start >= shortestShape {
			s.replace(start-1, start+len(before(s.text[start:last], ":")), redacted)
		}
	}
}

// maskStrongPassword masks a word of a sentence or a command that has both cases, a digit and a sign, as Winter2026! does.
func (s *scanner) maskStrongPassword(start, end int) {
	const shortest, longest = 8, 64
	for end < len(s.text) && end-start <= longest && (is(s.text[end], alnum|joiner) || isPasswordSign[s.text[end]] || strings.IndexByte("@%&?", s.text[end]) >= 0) {
		end++
	}
	word, bounds := strings.TrimRight(s.text[start:end], "."), "\x00 \n\"'"
	standsAlone := strings.IndexByte(bounds, at(s.text, start-1)) >= 0 && strings.IndexByte(bounds+`\,;:)`, at(s.text, end)) >= 0
	isPattern := strings.Contains(word, "*") && strings.ContainsAny(word, "-_") // as for an image's name
	if standsAlone && !isPattern && len(word) >= shortest && len(word) <= longest && classOf(word)&alnum == alnum && !strings.ContainsAny(word, "/.") {
		s.replace(start, start+len(word), redacted)
	}
}

const pemBegin = "-----BEGIN"

// pemEnd finds the end of a PEM block, which may have been cut short.
func pemEnd(text string, from int) int {
	_, footer, _ := strings.Cut(text[from:], "-----END")
	_, rest, _ := strings.Cut(footer, "-----")
	return len(text) - len(rest)
}

// tokenPrefixes start the tokens of JWT, EKS, OpenShift, GitHub, GitLab, Slack, Google, Vault, Docker Hub, DigitalOcean,
// age, Tailscale and OpenAI.
var tokenPrefixes = []string{
	"eyJ", "k8s-aws-v1.", "sha256~", "ghp_", "gho_", "ghs_", "ghu_", "ghr_", "github_pat_", "glpat-",
	"xoxa-", "xoxb-", "xoxp-", "xoxr-", "xoxs-", "AIza", "ya29.", "GOCSPX-", "hvs.", "dckr_pat_", "dop_v1_", "AGE-SECRET-KEY-", "tskey-", "sk-proj-",
}

var prefixesByFirstByte = func() (table [256][]string) {
	for _, prefix := range tokenPrefixes {
		table[prefix[0]] = append(table[prefix[0]], prefix)
	}
	return table
}()

func hasTokenPrefix(text string) bool {
	return slices.ContainsFunc(prefixesByFirstByte[text[0]], func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func isAWSKeyID(part string) bool {
	return (strings.HasPrefix(part, "AKIA") || strings.HasPrefix(part, "ASIA")) && classOf(part)&lower == 0
}

const bootstrapIDBytes, bootstrapSecretBytes = 6, 16

// isBootstrapToken tells kubeadm's token from a name such as worker.infrastructureab, or an Event's.
func isBootstrapToken(word string) bool {
	id, secret, _ := strings.Cut(word, ".")
	return len(id) == bootstrapIDBytes && len(secret) == bootstrapSecretBytes && (classOf(id)|classOf(secret))&^(lower|digit) == 0 &&
		!isEventSuffix(secret) && (!isWord(id) || !isWord(secret))
}

// isEventSuffix recognises the time that ends an Event's name: Unix nanoseconds in hex.
func isEventSuffix(text string) bool {
	return text[0] == '1' && skipAny(text, 0, "0123456789abcdef") == len(text)
}

// isRandom tells base64 and the like from an identifier or a path, whose
// lower-case letters come in syllables.
func isRandom(text string) bool {
	if i := strings.Index(text, "Q~"); i > 0 && is(text[i-1], digit) && len(text)-i > 30 {
		return true // an Azure client secret
	}
	if len(text) == awsSecretKeyBytes && isAWSSecretKey(text) {
		return true
	}
	var inSyllables, scraps int
	for i := 0; i < len(text); i++ {
		if !is(text[i], lower) {
			continue
		}
		end := skip(text, i, lower)
		run := text[i:end]
		switch vowels := vowelsIn(run); {
		case vowels == 0 || len(run) == 1:
			if is(at(text, i-1), upper) || is(at(text, end), upper) {
				scraps++
			}
		case len(run) > 2 && vowels*4 >= len(run):
			inSyllables += len(run)
		}
		i = end
	}
	if skip(text, 0, letter) == len(text) {
		scraps -= 2 // "Is" and "Up" count as scraps, and little that is random lacks a digit
	}
	return scraps >= max(2, len(text)/24) && inSyllables*100 < len(text)*45
}

const awsSecretKeyBytes = 40

// isAWSSecretKey catches the keys that happen to have syllables. It counts what is rare in English and
// in camel case, less what is common. Identifiers and paths of this length score up to 2, and keys about 30.
func isAWSSecretKey(text string) bool {
	if classOf(text)&letter != letter || strings.ContainsAny(text, "-_.~") {
		return false
	}
	score := 0
	for i := range len(text) {
		switch c := text[i] | 0x20; {
		case strings.IndexByte("jqxz+", c) >= 0:
			score += 2
		case strings.IndexByte("bfhkvwy", c) >= 0:
			score++
		case strings.IndexByte("aeiot", c) >= 0:
			score--
		}
		if c, next := text[i], at(text, i+1); c != '/' && is(next, alnum) && (!is(c, letter) || !is(next, lower)) {
			score++
		}
	}
	return score > 5
}

func isVowel(c byte) bool {
	return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y'
}

func vowelsIn(text string) (n int) {
	for i := range len(text) {
		if isVowel(text[i] | 0x20) {
			n++
		}
	}
	return n
}

const uuidBytes = 36

func startsWithUUID(text string) bool {
	if len(text) < uuidBytes || text[8] != '-' || is(at(text, uuidBytes), alnum) {
		return false
	}
	for i := range uuidBytes {
		if dash := i == 8 || i == 13 || i == 18 || i == 23; dash != (text[i] == '-') || !dash && !isHex(text[i]) {
			return false
		}
	}
	return true
}

func isHex(c byte) bool { return is(c, digit) || (c|0x20)-'a' < 6 }
