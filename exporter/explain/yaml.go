package explain

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"runtime"

	"github.com/go-faster/jx"
	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"
)

// batchBytes is how much YAML is gathered to be parsed on all cores.
const batchBytes = 1 << 20

// piece is YAML that parses by itself: a document without its list's items, or one of those items.
type piece struct {
	text []byte
	line int
	json []byte
	err  error
}

// readYAML parses a list an item at a time, since the parser needs dozens of
// times the memory of its input.
func (r *fileReader) readYAML(text io.Reader) error {
	var (
		batch []*piece
		size  int
	)
	flush := func() error {
		err := r.readPieces(batch)
		batch, size = nil, 0
		return err
	}
	err := splitYAML(text, func(p *piece) error {
		batch, size = append(batch, p), size+len(p.text)
		if size < batchBytes {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

func (r *fileReader) readPieces(pieces []*piece) error {
	var parsers errgroup.Group
	parsers.SetLimit(runtime.GOMAXPROCS(0))
	for _, p := range pieces {
		parsers.Go(func() error {
			// Strictly, or of two objects with no --- between them the first would vanish.
			p.json, p.err = yaml.YAMLToJSONStrict(p.text)
			return nil
		})
	}
	_ = parsers.Wait() // each piece has its own error
	for _, p := range pieces {
		if p.err == nil {
			p.err = r.readDocument(jx.DecodeBytes(p.json))
		}
		if p.err != nil {
			return fmt.Errorf("the YAML that starts on line %d: %w", p.line, p.err)
		}
	}
	return nil
}

// splitYAML cuts at document markers, and at the items of a list that is laid
// out as kubectl does it. Any other list stays in its document.
func splitYAML(text io.Reader, emit func(*piece) error) error {
	var (
		document = &piece{line: 1}
		item     *piece
		inList   bool
		err      error
	)
	end := func(p *piece) {
		if p != nil && err == nil {
			err = emit(p)
		}
	}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, math.MaxInt)
	for number := 1; err == nil && lines.Scan(); number++ {
		line := lines.Bytes()
		switch {
		case startsWithWord(line, "---"):
			end(item)
			end(document)
			document, item, inList = &piece{line: number}, nil, false
		case inList && startsWithWord(line, "-"):
			end(item)
			item = &piece{line: number}
		case len(line) > 0 && line[0] != ' ' && line[0] != '#':
			end(item)
			item, inList = nil, string(bytes.TrimSpace(line)) == "items:"
		}
		into := document
		if item != nil {
			into = item
		}
		into.text = append(append(into.text, line...), '\n')
	}
	if err == nil {
		err = lines.Err()
	}
	end(item)
	end(document)
	return err
}

func startsWithWord(line []byte, word string) bool {
	rest, found := bytes.CutPrefix(line, []byte(word))
	return found && (len(rest) == 0 || rest[0] == ' ' || rest[0] == '\t')
}
