package redact

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestSecretsAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"arn:aws:iam::123456789012:role/capa is denied":                  "arn:aws:iam::<account>:role/capa is denied",
		"pull 123456789012.dkr.ecr.eu-west-1.example/app":                "pull <account>.dkr.ecr.eu-west-1.example/app",
		"bucket logs_123456789012_eu and x-210987654321":                 "bucket logs_<account>_eu and x-<account>",
		"psk=hunter2x passwords=hunter2x":                                "psk=<redacted> passwords=<redacted>",
		"login with secret_id=6a174c20-f6de-a53c-74d2-6018fcceff64":      "login with secret_id=<redacted>",
		"key AKIAABCDEFGHIJKLMNOP is invalid":                            "key <redacted> is invalid",
		"signed with aB3dEfGhIjKlMnOp/QrStUvW+xYz0123456789Ab":           "signed with <redacted>",
		"Authorization: Bearer abc123def456":                             "Authorization: Bearer <redacted>",
		"got eyJhbGciOi.eyJzdWIiOi.c2lnbmF0dXJl back":                    "got <redacted> back",
		"dial https://admin:hunter2@proxy.example:3128":                  "dial https://<redacted>@proxy.example:3128",
		"password: hunter, user: root":                                   "password: <redacted>, user: root",
		`body {"token":"abcdef","a":1}`:                                  `body {"token":<redacted>,"a":1}`,
		"aws_secret_access_key = abc/def":                                "aws_secret_access_key = <redacted>",
		"?X-Amz-Signature=0a1b2c&x=1":                                    "?X-Amz-Signature=<redacted>&x=1",
		"token: s3cr3t-value":                                            "token: <redacted>",
		"kubeadm join --token whatever failed":                           "kubeadm join --token <redacted> failed",
		"token abcdef.0123456789abcdef expired":                          "token <redacted> expired",
		"key -----BEGIN RSA PRIVATE KEY-----\nMIIE\ncut sho":             "key <redacted>",
		`spec.users[0].passwd: Invalid value: "two words": too short`:    `spec.users[0].passwd: Invalid value: <redacted>: too short`,
		"map[Accept:[*/*] Authorization:[Token abc] X-Auth-Token:[abc]]": "map[Accept:[*/*] Authorization:<redacted> X-Auth-Token:<redacted>]",
		`{"auths":{"r.example":{"auth":"Ym90OnB3"}}}`:                    `{"auths":{"r.example":{"auth":<redacted>}}}`,
		"curl -u bot:hunter https://r.example":                           "curl -u <redacted> https://r.example",
		"https://bot:a/b@c@r.example/x":                                  "https://<redacted>@r.example/x",
		"https://bot@corp.example:hunter@r.example/x":                    "https://<redacted>@r.example/x",
		"Server=db;Password=a;b!c;User=sa":                               "Server=db;Password=<redacted>;User=sa",
		`{"name":"DB_PASS","value":"hunter"}`:                            `{"name":"DB_PASS","value":<redacted>}`,
		"<Password>hunter</Password>":                                    "<Password><redacted></Password>",
		"not shared with 123456789012, nor account 202701021305":         "not shared with <account>, nor account <account>",
		"Encoded authorization failure message: Zx-9_a ok":               "Encoded authorization failure message: <redacted> ok",
	} {
		if got := Secrets(text); got != want {
			t.Errorf("Secrets(%q)\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestWhatTheEngineerNeedsIsKept(t *testing.T) {
	for _, text := range []string{
		"instance i-012345678901abcde in subnet-0123456789012abcd, ami-0c0ffee0000000001",
		`failed to get secret: secrets "prod-kubeconfig" not found`,
		"failed to refresh token: Unauthorized",
		"failed to get token: oauth2: cannot fetch token",
		"dial tcp dex-auth:5556: connection refused",
		"basic authentication is not supported",
		"PostLaunchTemplateUpdateOperationFailedForTheSecondTime",
		"PersistentVolumeClaims: media/pvc-5d1c7e0a-93b4-4c6e-8f21-123456789012",
		"Node ip-10-0-80-80.eu-west-1.compute.internal, AMI 1.31.7-20250501, started at 2026-06-10T09:05:00Z",
		"role/clusterapi/controllers/nodegroups/production/general",
		"failed to get secret: prod-eu1-kubeconfig not found",
		"failed to read secret: ResourceNotFoundException: no such secret",
		"Pod shop/reset-password: blocked by its budget; Pod rotate-password: waiting for a hook",
		"Pod ci/runner-202701021305 needs 107374182401 bytes, available: 123456789012",
		"failed to get password: context deadline exceeded",
		"spec.users[0].passwd: Required value",
		"invalid token value: expired; BYPASS=always; TOKEN_FILE=/run/token; authorization: RBAC denied it",
		"failed to get token: Post \"https://sts.example/token\": dial tcp 10.0.0.1:443: i/o timeout",
		"failed to refresh token: 401 Unauthorized; get credentials: InvalidClientTokenId; token: invalid_grant; token: AADSTS7000215: no",
		"arn:aws:secretsmanager:eu-west-1:<account>:secret:prod/db-Xq3ZbK",
		"pull oci://registry.example:5000/app@sha256:9f86d081 and ssh://git@git.example/fleet",
		"taint key=node.kubernetes.io/not-ready, bypass=always, Secret=\"shop/prod-ca\", automountServiceAccountToken=false",
		"role/eksctl-prod-nodegroup-NodeInstanceRole-1J8QXZ4KTV0PB/AWSReservedSSO_Admin_0123456789abcdef",
		"EKSIAMOIDCProviderIsNotUpToDate",
		"image sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
	} {
		if got := Secrets(text); got != text {
			t.Errorf("Secrets(%q) = %q", text, got)
		}
	}
}

func TestLabelIsTheSameOnEveryRetry(t *testing.T) {
	for text, want := range map[string]string{
		"update: operation error EKS: UpdateNodegroupVersion, https response error StatusCode: 400, RequestID: 5d1c7e0a-93b4-4c6e-8f21-7a0b3c9e4d01, InvalidParameterException: no": "update: operation error EKS: UpdateNodegroupVersion, InvalidParameterException: no",
		"InvalidParameterException: no\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"5d1c\"\n  },\n  Message_: \"no\"\n}":                                           "InvalidParameterException: no",
		"Throttling: Rate exceeded\n\tstatus code: 400, request id: 9K2M4X":                                                                                                         "Throttling: Rate exceeded status code: 400, request id: <id>",
		"KMS key 1234abcd-12ab-34cd-56ef-1234567890ab is disabled":                                                                                                                  "KMS key 1234abcd-12ab-34cd-56ef-1234567890ab is disabled",
		"arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-123456789012":                                                                                               "arn:aws:kms:eu-west-1:<account>:key/1234abcd-12ab-34cd-56ef-123456789012",
		"call 1234abcd-12ab-34cd-56ef-1234567890ab (req-1234abcd-12ab-34cd-56ef-1234567890ab) at 0xc000123456":                                                                      "call <id> (req-<id>) at <address>",
		"read tcp 10.0.3.17:41007->10.0.41.9:9443: reset":                                                                                                                           "read tcp 10.0.3.17:<port>->10.0.41.9:9443: reset",
	} {
		if got := Label(text); got != want {
			t.Errorf("Label(%q)\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestLabelIsOneShortLineOfText(t *testing.T) {
	got := Label("* a\x1b[31m\r\n\tb " + strings.Repeat("é", 2000))
	if !strings.HasPrefix(got, "a [31m b é") || !strings.HasSuffix(got, "é…") || len(got) > MaxLabelBytes || !utf8.ValidString(got) {
		t.Errorf("got %d bytes: %q", len(got), got)
	}
}
