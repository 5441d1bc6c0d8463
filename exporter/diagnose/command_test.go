package diagnose

import "testing"

func TestTextFromAClusterStaysOneWord(t *testing.T) {
	const want = `'a'"'"'; echo $(b)'`
	if got := Quote("a'; echo $(b)"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
