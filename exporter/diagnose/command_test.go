package diagnose

import "testing"

func TestTextFromAClusterStaysOneWord(t *testing.T) {
	const want = `get pods -A -o wide --field-selector 'spec.nodeName=a'"'"'; echo $(b)'`
	if got := PodsOn("a'; echo $(b)"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
