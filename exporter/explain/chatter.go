package explain

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
)

// What kubectl writes to standard error, which 2>&1 mixes into a saved file.
var (
	kubectlRemark = regexp.MustCompile(`^(\x1b\[[\d;]*m)?(Warning:[ \x1b]|WARNING: |No resources found|[IWE]\d{4} \d\d:\d\d:\d\d\.\d+ )`)
	kubectlError  = regexp.MustCompile(`^(error: |Error from server|Unable to connect to the server|The connection to the server )`)
)

var separator = regexp.MustCompile(`^---\s*$`)

// withoutChatter blanks those lines, and tells of each error among them.
func withoutChatter(source io.Reader, failed func(line string)) io.Reader {
	return &lineFilter{lines: bufio.NewReader(source), drops: func(line []byte) bool {
		if !kubectlError.Match(line) {
			return kubectlRemark.Match(line)
		}
		failed(strings.TrimSpace(string(line)))
		return true
	}}
}

// withoutSeparators blanks the --- that a script may have put between JSON documents.
func withoutSeparators(source io.Reader) io.Reader {
	return &lineFilter{lines: bufio.NewReader(source), drops: separator.Match}
}

type lineFilter struct {
	lines *bufio.Reader
	drops func(line []byte) bool
	// rest is what is left to pass on of the last piece of a line.
	rest              []byte
	midLine, dropping bool
	err               error
}

func (f *lineFilter) Read(p []byte) (n int, err error) {
	for n < len(p) && (len(f.rest) > 0 || f.err == nil) {
		if len(f.rest) == 0 {
			f.next()
		}
		copied := copy(p[n:], f.rest)
		n, f.rest = n+copied, f.rest[copied:]
	}
	if n > 0 {
		return n, nil
	}
	return 0, f.err
}

func (f *lineFilter) next() {
	piece, err := f.lines.ReadSlice('\n')
	if !f.midLine {
		piece = bytes.TrimPrefix(piece, []byte("\ufeff"))                // of a file that was appended to another
		f.dropping = len(piece) > 0 && piece[0] != ' ' && f.drops(piece) // nearly every line of a saved object is indented
	}
	if f.midLine = errors.Is(err, bufio.ErrBufferFull); !f.midLine {
		f.err = err
	}
	if f.rest = piece; f.dropping {
		f.rest = []byte("\n") // so that an error's line number stays true
	}
}
