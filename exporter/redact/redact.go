// Package redact makes a controller's message fit to publish.
package redact

import (
	"regexp"
	"strings"
	"unicode"
)

// MaxLabelBytes is the longest that Label's result gets.
const MaxLabelBytes = 1024

type mask struct {
	// hints are lower-case texts of which a match holds at least one. Looking for
	// them is far cheaper than running the expression.
	hints       []string
	pattern     *regexp.Regexp
	replacement string
}

var secrets = []mask{
	{[]string{"-----begin "}, regexp.MustCompile(`(?s)-----BEGIN [A-Z ]+-----.*?(-----END [A-Z ]+-----|$)`), "<redacted>"},
	{[]string{"://"}, regexp.MustCompile(`(://)[^/\s:@]*:[^\s/]+@`), "$1<redacted>@"},
	{[]string{"bearer", "basic"}, regexp.MustCompile(`(?i)\b(bearer|basic)\s+([\w.~+/-]{16,}|[\w.~+/-]*\d[\w.~+/-]{4,}|[\w+/]{4,}=)=*`), "$1 <redacted>"},
	// A key and its value. "token: expired" and "secret: not found" are prose, so
	// after a colon only a password's value, or one that is no plain word, is masked.
	{[]string{"pass", "pwd"}, regexp.MustCompile(`(?i)(pass(?:word|wd|phrase)|pwd)(\\?["']?\s*[:=]\s*)(\\?"[^"]*"?|'[^']*'?|[^\s"',;&]+)`), "$1$2<redacted>"},
	{
		[]string{"token", "secret", "key", "credential", "signature", "sig="},
		regexp.MustCompile(`(?i)(token|secret|(?:api|access|secret|private|account|certificate)[_-]?key(?:[_-]?id)?|key-data|credentials?|signature|\bsig)` +
			`((?:\\?["']?\s*=\s*)|\\?["']\s*:\s*)(\\?"[^"]*"?|'[^']*'?|[^\s"',;&]+)`),
		"$1$2<redacted>",
	},
	{
		[]string{"token", "secret", "key"},
		regexp.MustCompile(`(?i)(token|secret|(?:api|access|secret|private|account|certificate)[_-]?key|key-data)(:\s*["']?)` +
			`([\w.+/=-]*\d[\w.+/=-]{5,}|[\w.+/=-]{5,}\d[\w.+/=-]*|[\w+/=-]{24,})`),
		"$1$2<redacted>",
	},
	{[]string{"--"}, regexp.MustCompile(`(--[\w-]*(?:token|password|certificate-key))\s+\S+`), "$1 <redacted>"},
	{[]string{"authorization failure message"}, regexp.MustCompile(`(?i)(authorization failure message:)\s*[\w-]+`), "$1 <redacted>"},
	// Credentials known by their shape: AWS key ids, JWTs, EKS, GitHub, GitLab and Slack tokens.
	{
		[]string{"akia", "asia", "eyj", "k8s-aws-v1.", "ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "xox"},
		regexp.MustCompile(`(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)?|k8s-aws-v1\.[\w-]+|\b(?:gh[posu]_|github_pat_|glpat-|xox[abprs]-)[\w-]{16,}`),
		"<redacted>",
	},
}

var (
	word = regexp.MustCompile(`[A-Za-z0-9+/]{40,}=*`)
	// kubeadm's bootstrap token.
	bootstrapToken = regexp.MustCompile(`(^|[^\w.-])[a-z0-9]{6}\.[a-z0-9]{16}($|[^\w.-]|\.(?:\s|$))`)
	uuid           = regexp.MustCompile(`(?i)\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{8,}\b`)
	uuidOrAccount  = regexp.MustCompile(uuid.String() + `|[0-9a-z]*\d{12}[0-9a-z]*`)
)

var volatile = []mask{
	{[]string{"request", "correlation", "hostid", "host id"}, regexp.MustCompile(`(?i)((?:request|correlation|host)[ _-]?id"?\s*[:=]\s*"?)[\w+/=-]+`), "$1<id>"},
	{[]string{"-"}, uuid, "<id>"},
	{[]string{"->"}, regexp.MustCompile(`:\d+->`), ":<port>->"},
	{[]string{"0xc"}, regexp.MustCompile(`\b0xc[0-9a-f]{9}\b`), "<address>"},
}

// wrapping is what AWS' SDKs put around an error. On a phone it pushes the error itself out of sight.
var wrapping = []mask{
	{[]string{"https response error"}, regexp.MustCompile(`https response error StatusCode: \d+, RequestID: <id>, (HostID: <id>, )?(api error )?`), ""},
	{[]string{"respmetadata"}, regexp.MustCompile(`(?s)\n\{\n\s+RespMetadata: \{.*?\n\}`), ""},
}

func apply(masks []mask, text string) string {
	lower := strings.ToLower(text)
	for _, m := range masks {
		for _, hint := range m.hints {
			if strings.Contains(lower, hint) {
				text = m.pattern.ReplaceAllString(text, m.replacement)
				break
			}
		}
	}
	return text
}

// Secrets masks whatever looks like a credential or an AWS account number.
func Secrets(text string) string {
	text = apply(secrets, text)
	// Every shape below has a digit or a long run, which most short words lack.
	if len(text) < 40 && !strings.ContainsAny(text, "0123456789.") {
		return text
	}
	text = bootstrapToken.ReplaceAllString(text, "$1<redacted>$2")
	text = word.ReplaceAllStringFunc(text, func(candidate string) string {
		if looksRandom(candidate) {
			return "<redacted>"
		}
		return candidate
	})
	// A UUID can end in twelve digits, and a longer id can hold them.
	return uuidOrAccount.ReplaceAllStringFunc(text, func(candidate string) string {
		if len(candidate) == 12 {
			return "<account>"
		}
		return candidate
	})
}

// looksRandom tells base64, such as an AWS secret key, from a long identifier or path.
func looksRandom(text string) bool {
	var upper, lower, digits int
	for _, r := range text {
		switch {
		case unicode.IsUpper(r):
			upper++
		case unicode.IsLower(r):
			lower++
		case unicode.IsDigit(r):
			digits++
		}
	}
	return lower > 0 && upper*4 >= len(text) || upper > 0 && lower > 0 && digits*8 >= len(text)
}

// Volatile reports whether the text holds something that differs on every retry.
func Volatile(text string) bool { return apply(volatile, text) != text }

// Label returns the text as a label value: masked, the same on every retry, on
// one line, and at most MaxLabelBytes long.
func Label(text string) string {
	text = strings.TrimPrefix(Secrets(apply(wrapping, apply(volatile, text))), "* ")
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	return Cut(text, MaxLabelBytes)
}

// Cut shortens valid UTF-8 to at most limit bytes, marking the cut.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	const mark = "…"
	return strings.ToValidUTF8(text[:limit-len(mark)], "") + mark
}
