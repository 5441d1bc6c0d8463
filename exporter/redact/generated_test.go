package redact

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	lowerHex = "0123456789abcdef"
	base36   = "abcdefghijklmnopqrstuvwxyz0123456789"
	base62   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + base36
)

type generator struct{ *rand.Rand }

func seeded() generator { return generator{rand.New(rand.NewPCG(1, 2))} }

func (g generator) of(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[g.IntN(len(alphabet))]
	}
	return string(text)
}

func (g generator) pick(words string) string {
	choices := strings.Fields(words)
	return choices[g.IntN(len(choices))]
}

func (g generator) uuid() string {
	return strings.Join([]string{g.of(lowerHex, 8), g.of(lowerHex, 4), g.of(lowerHex, 4), g.of(lowerHex, 4), g.of(lowerHex, 12)}, "-")
}

// shaped are the credentials that need no key before them.
func (g generator) shaped() map[string]string {
	return map[string]string{
		"AWS key id":          "AKIA" + g.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16),
		"Azure client secret": g.of(base62, 3) + "8Q~" + g.of(base62+"-_.~", 33) + "a",
		"OpenShift token":     "sha256~" + g.of(base62+"-_", 43),
		"GitHub token":        "ghp_" + g.of(base62, 36),
		"JWT":                 "eyJ" + g.of(base62, 30) + ".eyJ" + g.of(base62+"-_", 60) + "." + g.of(base62+"-_", 43),
		"bootstrap token":     g.of(base36, 6) + "." + g.of(base36, 16),
		"session token":       g.of(base62+"+/", 200) + "==",
	}
}

// shapeless are those that only their key gives away.
func (g generator) shapeless() map[string]string {
	return map[string]string{
		"hex":             g.of(lowerHex, 32),
		"UUID":            g.uuid(),
		"base62":          g.of(base62, 20),
		"older Azure":     g.of(base62, 5) + "~" + g.of(base62+"-_.~", 27) + "b",
		"registry's auth": base64.StdEncoding.EncodeToString([]byte("bot:" + g.of(base62, 12))),
	}
}

// leaks reports whether any six bytes in a row of the secret are shown.
func leaks(shown, secret string) bool {
	for i := 0; i+6 <= len(secret); i++ {
		if strings.Contains(shown, secret[i:i+6]) {
			return true
		}
	}
	return false
}

func checkMasked(t *testing.T, what, secret string, formats []string) {
	t.Helper()
	for _, format := range formats {
		text := "failed: " + fmt.Sprintf(format, secret) + " (Reason)"
		for _, shown := range []string{Secrets(text), Label(text)} {
			if leaks(shown, secret) || !strings.HasPrefix(shown, "failed: ") || !strings.HasSuffix(shown, " (Reason)") {
				t.Fatalf("%s: %q is shown as %q", what, text, shown)
			}
		}
	}
}

func checkEncoded(t *testing.T, secret string, formats ...string) {
	t.Helper()
	for _, format := range formats {
		plain := fmt.Sprintf(format, secret)
		for _, encoded := range []string{url.QueryEscape(plain), url.PathEscape(plain), url.QueryEscape("/?q=" + url.QueryEscape(plain))} {
			if shown := Secrets("/login?next=" + encoded + "&lang=en"); leaks(shown, secret) || !strings.HasSuffix(shown, "&lang=en") {
				t.Fatalf("%q is shown as %q", encoded, shown)
			}
		}
	}
}

func TestGeneratedCredentialsAreMasked(t *testing.T) {
	forPasswords := []string{
		"DB_PASS=%s", "password: %s", "db-password: %s is wrong", `{"password":"%s"}`, `{\"password\": \"%s\"}`, "--password %s", "{User:bot Password:%s}",
		`spec.passwd: Invalid value: "%s": too long`, "curl -u bot:%s", "curl --user 'bot:%s'", "postgres://bot:%s@db.example:5432/app",
		"DBPASS=%s", "DB_PW=%s", "DB_PASSWORD_2=%s", "CLIENT_SECRET_B64=%s", `password => "%s"`, "curl -sSu bot:%s", "curl -s -ubot:%s",
		`{"name": "DB_PASS", "value": "%s"}`, `{\"name\":\"DB_PASS\",\"value\":\"%s\"}`, `v1.EnvVar{Name:"DB_PASS", Value:"%s"}`,
		"{Name:DB_PASS Value:%s}", `{"env":"DB_PASS","value":"%s"}`, "name: DB_PASS value: %s", "map[name:DB_PASS value:%s]", "- name: DB_PASS\n  value: %s", `"name: DB_PASS\n  value: %s\n"`, "curl -u :%s",
		"mysql -uroot -p%s shop", "mysql -p'%s'", "sshpass -p %s ssh", "['az', 'login', '-p', '%s']", `["--password","%s"]`, "x.sh -u bot --password %s",
		"echo %s | docker login --password-stdin", "bot:%s@tcp(db:3306)/shop", "proxy bot:%s@proxy.example", `https://bot:a"%s@db.example`,
		`"https://bot:a b\"%s@db.example"`, "Cookie: a=b; session=%s; c=d",
	}
	forTokens := append([]string{
		"token: %s", "client_secret=%s&grant=x", "clientSecret: %s", "secret: %s", "api-key: '%s'", "map[X-Auth-Token:[%s]]", "map[Authorization:[Token %s]]",
		"Authorization: Token %s", "Bearer %s", `http.Header{"Authorization":[]string{"Basic %s"}}`, `{"auth": "%s"}`,
		"map[Authorization:Bearer %s]", "Authorization=Token %s", "Authorization: ApiKey %s",
	}, forPasswords...)
	g := seeded()
	for range 200 {
		for what, secret := range g.shaped() {
			checkEncoded(t, secret, "got %s")
			checkMasked(t, what, secret, append([]string{"%s", "got '%s'.", "value=%s"}, forTokens...))
		}
		for what, secret := range g.shapeless() {
			checkMasked(t, what, secret, forTokens)
			checkEncoded(t, secret, "a=b&password=%s&c=d", "https://bot:%s@git.example/fleet", `{"token":"%s"}`, "Authorization: Bearer %s")
		}
		checkMasked(t, "password", "p"+g.of(base62+"!#$%*+-/?@^_~", 14)+"7", forPasswords)
		checkMasked(t, "token as a user", g.of(lowerHex, 40), []string{"https://%s@git.example/fleet"})
	}
}

func TestBareAWSSecretKeysAreMasked(t *testing.T) {
	g := seeded()
	for range 100_000 {
		if key := g.of(base62+"+/", awsSecretKeyBytes); Secrets(key) != redacted {
			t.Errorf("%q is shown as %q", key, Secrets(key))
		}
	}
}

func TestGeneratedCausesAreKept(t *testing.T) {
	const nameWords = "prod staging eu1 us2 payments orders db kubeconfig ca etcd worker md gpu k8s ec2 0 12 bootstrap password token secret"
	const codeWords = "Resource Not Found Invalid Client Token Access Denied Request Limit Exceeded Expired Parameter Unauthorized Operation"
	g := seeded()
	for range 2000 {
		name := g.pick("shop fleet billing") + "-" + g.pick(nameWords) + "-" + g.pick(nameWords)
		if g.IntN(2) == 0 {
			name += "-" + g.of("bcdfghjklmnpqrstvwxz2456789", 5+5*g.IntN(2))
		}
		code := g.pick(codeWords) + g.pick(codeWords) + g.pick("Exception Error Failure .NotFound")
		word := g.pick("cannot blocked waiting deletionTimestamp Unauthorized timed eviction")
		stamp := fmt.Sprintf("20%02d%02d%02d%02d%02d", 20+g.IntN(20), 1+g.IntN(12), 1+g.IntN(28), g.IntN(24), g.IntN(60))
		amount := g.of("123456789", 12)
		for _, text := range []string{
			"failed to get secret: " + name + " not found", "missing secret: " + name, `secret "` + name + `" is empty`, "secret=shop/" + name,
			"failed to create token: " + name + " is gone", "get secret: " + code + ": no", "refresh token: " + code, "read password: " + code,
			"Pod shop/" + name + "-password: " + word + " now", "Pod " + name + "-token: " + word + " now", "Pod " + name + "-password " + word,
			"Pod ci/runner-" + stamp + " is stuck", "wrote " + amount + " bytes", "ephemeral-storage: " + amount,
			"KMS key " + g.uuid() + " is disabled", "kmsKeyId: " + g.uuid(), "key/" + g.uuid(), "volume pvc-" + g.uuid(),
			"instance i-" + g.of(lowerHex, 17), "app@sha256:" + g.of(lowerHex, 64), code + code + code,
			(code + code + code + code)[:awsSecretKeyBytes], "kubectl logs -p " + name, "mkdir -p " + code, "run.sh -p " + name, name + ":" + word + "@sha256:" + g.of(lowerHex, 64),
			"?labelSelector=" + url.QueryEscape("app="+name+",tier in (a)"),
		} {
			if Secrets(text) != text || Label(text) != text {
				t.Fatalf("%q is shown as %q, and as the label %q", text, Secrets(text), Label(text))
			}
		}
	}
}

func FuzzLabel(f *testing.F) {
	for _, seed := range []string{"password", "token=", `token:"é`, "a://", "-u ", "Authorization: Basic", "id", "-----BEGIN", "<pass>", "123456789012", "a:b@c", "%25", "mysql -p", "echo | passwd", `cookie:a="`, `{name:VALUE_2,value:`, "htpasswd -b a b ", "A1b!"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		label := Label(text)
		if len(label) > MaxLabelBytes || strings.ContainsAny(label, "\n\x1b") || utf8.ValidString(text) && !utf8.ValidString(label+Secrets(text)) {
			t.Errorf("Label(%q) = %q", text, label)
		}
	})
}

func TestALabelThatChangesNothingIsNoCopy(t *testing.T) {
	message := "* NodeHealthy: " + strings.Repeat("pod shop/café-x7k2p: token is expired; ", 20) + "see the log\n"
	if allocations := testing.AllocsPerRun(10, func() { Label(message) }); allocations > 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

func TestOneLineHasTheWordsOfTheText(t *testing.T) {
	g, pieces := seeded(), []string{"a", "abc", "abcdefg", "~!", " ", " ", " ", "\n", "\x00", "\x1f", "\x7f", "é", "\u00a0", "\u0085"}
	for range 20_000 {
		var text string
		for range g.IntN(16) {
			text += pieces[g.IntN(len(pieces))]
		}
		if got, want := oneLine(text), strings.Join(strings.FieldsFunc(text, isBlank), " "); got != want {
			t.Fatalf("oneLine(%q) = %q", text, got)
		}
	}
}

// One operation is 10,000 different messages of 1 KB.
func BenchmarkLabelsOfAFailingFleet(b *testing.B) {
	g := seeded()
	for name, message := range map[string]func() string{
		"masked": func() string {
			text := "failed to create AWSMachine instance: failed to run instance: operation error EC2: RunInstances, https response error StatusCode: 403, " +
				"RequestID: " + g.uuid() + ", api error UnauthorizedOperation: You are not authorized to perform this operation. " +
				"User: arn:aws:sts::111122223333:assumed-role/controllers.cluster-api-provider-aws.sigs.k8s.io/" + g.of("0123456789", 19) + " may not. Drain not completed yet:"
			for len(text) < 1000 {
				text += "\n* Pod shop/web-" + g.of(base36, 5) + ": cannot evict pod as it would violate the pod's disruption budget."
			}
			return text
		},
		"unchanged": func() string {
			text := "* NodeHealthy: it failed"
			for len(text) < 900 {
				text += "; rpc error: code = Unknown desc = failed to create sandbox for pod shop/orders-" + g.of(base36, 5) +
					": interface eni-" + g.of(lowerHex, 17) + " has no free address in 10.0.7.0/24"
			}
			return text
		},
	} {
		messages := make([]string, 10_000)
		for i := range messages {
			messages[i] = message()
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, message := range messages {
					Label(message)
				}
			}
		})
	}
}
