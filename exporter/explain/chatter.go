package explain

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"
)

// What kubectl writes to standard error, which 2>&1 mixes into a saved file.
var (
	kubectlRemark = regexp.MustCompile(`^(Warning: |WARNING: |No resources found|[IWE]\d{4} \d\d:\d\d:\d\d\.\d+ )`)
	kubectlError  = regexp.MustCompile(`^(error: |Error from server|Unable to connect to the server|The connection to the server )`)
)

// withoutChatter blanks those lines, and tells of each error among them.
func withoutChatter(source io.Reader, failed func(line string)) io.Reader {
	return &chatterFilter{lines: bufio.NewReader(source), failed: failed}
}

type chatterFilter struct {
	lines  *bufio.Reader
	failed func(string)
	// rest is what is left to pass on of the last piece of a line.
	rest              []byte
	midLine, dropping bool
	err               error
}

func (f *chatterFilter) Read(p []byte) (n int, err error) {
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

func (f *chatterFilter) next() {
	piece, err := f.lines.ReadSlice('\n')
	if !f.midLine {
		// Nearly every line of a saved object is indented.
		atMargin := len(piece) > 0 && piece[0] != ' '
		failed := atMargin && kubectlError.Match(piece)
		if f.dropping = failed || atMargin && kubectlRemark.Match(piece); failed {
			f.failed(strings.TrimSpace(string(piece)))
		}
	}
	if f.midLine = errors.Is(err, bufio.ErrBufferFull); !f.midLine {
		f.err = err
	}
	if f.rest = piece; f.dropping {
		f.rest = []byte("\n") // so that an error's line number stays true
	}
}
