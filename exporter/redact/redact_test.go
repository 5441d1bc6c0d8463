package redact

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestSecretsAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"arn:aws:iam::123456789012:role/capa is denied":        "arn:aws:iam::<account>:role/capa is denied",
		"pull 123456789012.dkr.ecr.eu-west-1.example/app":      "pull <account>.dkr.ecr.eu-west-1.example/app",
		"bucket logs_123456789012_eu and x-210987654321":       "bucket logs_<account>_eu and x-<account>",
		"key AKIAABCDEFGHIJKLMNOP is invalid":                  "key <redacted> is invalid",
		"signed with aB3dEfGhIjKlMnOp/QrStUvW+xYz0123456789Ab": "signed with <redacted>",
		"Authorization: Bearer abc123def456":                   "Authorization: Bearer <redacted>",
		"got eyJhbGciOi.eyJzdWIiOi.c2lnbmF0dXJl back":          "got <redacted> back",
		"dial https://admin:hunter2@proxy.example:3128":        "dial https://<redacted>@proxy.example:3128",
		"password: hunter, user: root":                         "password: <redacted>, user: root",
		`body {"token":"abcdef","a":1}`:                        `body {"token":<redacted>,"a":1}`,
		"aws_secret_access_key = abc/def":                      "aws_secret_access_key = <redacted>",
		"?X-Amz-Signature=0a1b2c&x=1":                          "?X-Amz-Signature=<redacted>&x=1",
		"token: s3cr3t-value":                                  "token: <redacted>",
		"kubeadm join --token whatever failed":                 "kubeadm join --token <redacted> failed",
		"token abcdef.0123456789abcdef expired":                "token <redacted> expired",
		"key -----BEGIN RSA PRIVATE KEY-----\nMIIE\ncut sho":   "key <redacted>",
		"Encoded authorization failure message: Zx-9_a ok":     "Encoded authorization failure message: <redacted> ok",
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
		"basic authentication is not supported",
		"PostLaunchTemplateUpdateOperationFailedForTheSecondTime",
		"PersistentVolumeClaims: media/pvc-5d1c7e0a-93b4-4c6e-8f21-123456789012",
		"Node ip-10-0-80-80.eu-west-1.compute.internal, AMI 1.31.7-20250501, started at 2026-06-10T09:05:00Z",
		"role/clusterapi/controllers/nodegroups/production/general",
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
		"read tcp 10.0.3.17:41007->10.0.41.9:9443: reset":                                                                                                                           "read tcp 10.0.3.17:<port>->10.0.41.9:9443: reset",
	} {
		if got := Label(text); got != want || !Volatile(text) {
			t.Errorf("Label(%q)\n got %q\nwant %q; volatile: %t", text, got, want, Volatile(text))
		}
	}
}

func TestLabelIsOneShortLineOfText(t *testing.T) {
	got := Label("* a\x1b[31m\r\n\tb " + strings.Repeat("é", 2000))
	if !strings.HasPrefix(got, "a [31m b é") || !strings.HasSuffix(got, "é…") || len(got) > MaxLabelBytes || !utf8.ValidString(got) {
		t.Errorf("got %d bytes: %q", len(got), got)
	}
}
