package explain

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-faster/jx"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"kube-condition-exporter/exporter/catalog"
	"kube-condition-exporter/exporter/resource"
)

const bufferBytes = 256 << 10

// opensJSON tells JSON from YAML in flow style, whose keys have no quotes.
var opensJSON = regexp.MustCompile(`^\s*[\[{][\[{\s]*(["\]}]|$)`)

// ReadFiles reads what kubectl get writes as JSON or YAML. A path is a file, a
// folder, a pattern, or - for stdin.
func ReadFiles(paths []string, stdin io.Reader, options Options) *Snapshot {
	r := &fileReader{saved: newSaved(options), decoders: map[catalog.GroupKind]*resource.Decoder{}}
	for _, path := range paths {
		if path == "-" {
			r.read("standard input", stdin)
			continue
		}
		files, err := filesAt(path)
		r.report(path, err)
		for _, name := range files {
			r.readFile(name)
		}
	}
	return r.snapshot()
}

// filesAt expands a pattern that no shell has expanded, and each folder.
func filesAt(path string) (files []string, err error) {
	roots := []string{path}
	if _, err := os.Stat(path); err != nil {
		if roots, _ = filepath.Glob(path); len(roots) == 0 { // a malformed pattern is a missing file too
			return nil, errors.Unwrap(err) // without the path
		}
	}
	var linked []error
	for _, root := range roots {
		if !isFolder(root) {
			files = append(files, root)
			continue
		}
		err = errors.Join(err, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case name != "." && strings.HasPrefix(entry.Name(), "."):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case entry.Type() == fs.ModeSymlink && isFolder(filepath.Join(root, name)):
				linked = append(linked, fmt.Errorf("%s is a link to a folder, which is not followed: give it with a -f of its own", name))
			case !entry.IsDir() && slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))):
				files = append(files, filepath.Join(root, name))
			}
			return err
		}))
	}
	if err = errors.Join(append(linked, err)...); err == nil && len(files) == 0 {
		err = errors.New("it holds no .yaml, .yml or .json file")
	}
	return files, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

type fileReader struct {
	*saved
	decoders map[catalog.GroupKind]*resource.Decoder // nil for a kind that is not watched
	// documents counts those of the present file.
	documents int
	// aliased is how much text YAML aliases have stood for, in all files.
	aliased int
	json    jx.Decoder
	text    bufio.Reader
	// lost is what the decoder left out of the present object.
	lost resource.Loss
}

func (r *fileReader) report(name string, err error) {
	if err != nil {
		r.gap("Cannot read %s: %v", name, strings.ReplaceAll(err.Error(), "callback: ", "")) // jx adds that at each level
	}
}

func (r *fileReader) readFile(path string) {
	file, err := os.Open(path)
	if err != nil {
		r.report(path, errors.Unwrap(err))
		return
	}
	defer file.Close()
	r.read(path, file)
}

func (r *fileReader) read(name string, source io.Reader) {
	r.file, r.documents = &savedFile{name: name}, 0
	r.text.Reset(withoutChatter(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), func(line string) {
		r.gap("kubectl failed while it wrote %s: %s", name, line)
	}))
	start, err := r.text.Peek(r.text.Size())
	switch {
	case err != nil && !errors.Is(err, io.EOF):
	case opensJSON.Match(start):
		err = r.readJSON(withoutSeparators(&r.text))
	default:
		err = r.readYAML(&r.text)
	}
	if err == nil && r.documents == 0 {
		err = errors.New("it is empty") // as when the kubectl that was to fill it failed
	}
	r.report(name, err)
}

func (r *fileReader) readObject(object []byte) error {
	r.json.ResetBytes(object)
	gk, hasKind := groupKind(&r.json)
	r.json.ResetBytes(object)
	switch {
	case !hasKind:
		return errNoKind
	case gk == catalog.GroupKind{Kind: "Status"} || strings.HasSuffix(gk.Kind, "List") && bytes.Contains(object, []byte(`"continue"`)):
		return errors.Join(r.readNestedItems(object), incompleteReply(object))
	case strings.HasSuffix(gk.Kind, "List"):
		return r.readNestedItems(object)
	case gk == catalog.GroupKind{Group: "events.k8s.io", Kind: "Event"}:
		return errors.New("it is an Event of events.k8s.io: save the core ones, with kubectl get events")
	case gk == catalog.GroupKind{Kind: "Event"}:
		event, _, err := resource.DecodeEvent(&r.json)
		if err == nil {
			r.events = append(r.events, event)
		}
		return err
	case gk == resource.NodeKind:
		node, _, err := resource.DecodeNode(&r.json)
		if err == nil {
			r.nodes = append(r.nodes, node)
		}
		return err
	}
	decoder := r.decoder(gk)
	if decoder == nil {
		return nil
	}
	r.lost = ""
	record, version, err := decoder.Decode(&r.json)
	if err == nil && (len(r.options.Namespaces) == 0 || slices.Contains(r.options.Namespaces, record.Namespace)) {
		r.json.ResetBytes(object)
		r.add(record, version, record.ConditionCount() > 0 || hasStatus(&r.json), r.lost)
	}
	return err
}

func (r *fileReader) decoder(gk catalog.GroupKind) *resource.Decoder {
	decoder, known := r.decoders[gk]
	if !known {
		if r.options.Catalog.Watches(gk) {
			decoding := r.options.decoding()
			decoding.Dropped = func(loss resource.Loss) { r.lost = loss }
			decoder = resource.NewDecoder(r.options.Catalog.Kind(gk), decoding)
		}
		r.decoders[gk] = decoder
	}
	return decoder
}
