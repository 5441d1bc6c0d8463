package explain

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/go-faster/jx"
	"go.yaml.in/yaml/v3"
	kyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// DefaultYAMLMemory is what one YAML document may take to parse. It is enough for a list of 6,000 Machines and their parts.
const DefaultYAMLMemory = 2 << 30

func (r *fileReader) readYAML(text io.Reader) error {
	meter := &yamlMeter{text: text, limit: cmp.Or(r.options.YAMLMemory, DefaultYAMLMemory)}
	documents := kyaml.NewYAMLReader(bufio.NewReader(meter))
	for number := 1; ; number++ {
		meter.needed = 0
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.readYAMLDocument(document)
		}
		if err != nil {
			return fmt.Errorf("YAML document %d: %w", number, err)
		}
	}
}

// yamlMeter adds up the memory that parsing will need, and fails before that is too much.
// The parser holds a whole document at a time.
type yamlMeter struct {
	text          io.Reader
	needed, limit int64
	last          byte
}

func (m *yamlMeter) Read(p []byte) (int, error) {
	// Each entry of a mapping or a list has a mark, and takes up to two nodes. Both costs were measured.
	const perByte, perEntry = 5, 400
	if m.needed > m.limit {
		return 0, fmt.Errorf("parsing it would take more than the limit of %d MiB of memory. "+
			"Save it with -o json, which has no limit, or set a higher one with GOMEMLIMIT", m.limit>>20)
	}
	n, err := m.text.Read(p)
	m.needed += int64(n) * perByte
	for _, c := range p[:n] {
		if c <= ' ' && (m.last == ':' || m.last == '-') || c == ',' || c == '[' || c == '{' || c == '?' || c == '#' {
			m.needed += perEntry
		}
		m.last = c
	}
	return n, err
}

func (r *fileReader) readYAMLDocument(document []byte) error {
	parser := yaml.NewDecoder(bytes.NewReader(document))
	for {
		var root yaml.Node
		if err := parser.Decode(&root); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		json := jsonWriter{aliased: &r.aliased}
		json.value(root.Content[0], 0)
		if json.err != nil {
			return json.err
		}
		if err := r.readDocument(jx.DecodeBytes(json.Bytes())); err != nil {
			return err
		}
	}
}
