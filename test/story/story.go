// Package story reads the stories under test/stories: what controllers write
// to a fleet's objects, minute by minute, and the alerts that should follow.
// test/stories/README.md describes the format.
package story

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// Story is one story file.
type Story struct {
	Name      string // the file's name without its extension
	Text      string
	Year      int // of the installed CRDs; see Kinds
	Until     time.Duration
	Config    []byte   // the exporter's config file; nil for none
	Forbidden []string // kinds that the exporter may not read
	Expect    []Expectation
	Tolerate  []Match
	AWS       *AWS // nil if the story does not say what AWS would answer

	steps []step
}

// Match selects alerts by name and by a subset of their labels.
type Match struct {
	Alert  string            `yaml:"alert"`
	Labels map[string]string `yaml:"labels"`
}

// Expectation is an alert that must fire exactly once.
type Expectation struct {
	Match    `yaml:",inline"`
	Fires    Window  `yaml:"fires"`
	Resolves *Window `yaml:"resolves"` // nil if it still fires at the end
	Mentions string  `yaml:"mentions"`
}

// Window is the first and the last moment of a span, counted from minute 0.
type Window [2]time.Duration

// Contains reports whether the moment is in the window, both ends included.
func (w Window) Contains(moment time.Duration) bool {
	return w[0] <= moment && moment <= w[1]
}

// Key names an object of a story.
type Key struct {
	Kind      string
	Namespace string
	Name      string
}

func (k Key) String() string {
	return k.Kind + " " + strings.TrimPrefix(k.Namespace+"/"+k.Name, "/")
}

type file struct {
	Story     string        `yaml:"story"`
	CRDs      int           `yaml:"crds"`
	Until     time.Duration `yaml:"until"`
	Config    yaml.Node     `yaml:"config"`
	Forbidden []string      `yaml:"forbidden"`
	Steps     []step        `yaml:"steps"`
	Expect    []Expectation `yaml:"expect"`
	Tolerate  []Match       `yaml:"tolerate"`
	AWS       *AWS          `yaml:"aws"`
}

type step struct {
	At        *time.Duration `yaml:"at"`
	Every     time.Duration  `yaml:"every"`
	Through   time.Duration  `yaml:"through"`
	Apply     []document     `yaml:"apply"`
	Patch     []document     `yaml:"patch"`
	Delete    []any          `yaml:"delete"`
	Restart   bool           `yaml:"restart"`
	Connected *bool          `yaml:"connected"`
	Running   *bool          `yaml:"running"`

	keys []string // in the order in which they are written
	// What Apply, Patch and Delete stand for.
	objects   []document
	patches   []patch
	deletions []Key
}

// Load reads a story file. Unknown keys are errors.
func Load(path string) (*Story, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	story, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	story.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return story, nil
}

// LoadAll reads every story in a folder and in the folders below it.
func LoadAll(folder string) ([]*Story, error) {
	var stories []*Story
	// The separator makes the walk follow a folder that is a symbolic link.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		story, err := Load(path)
		stories = append(stories, story)
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(stories) == 0 {
		return nil, fmt.Errorf("%s holds no stories", folder)
	}
	return stories, nil
}

// Parse reads the text of a story file.
func Parse(data []byte) (*Story, error) {
	var f file
	if err := decodeStrictly(data, &f); err != nil {
		return nil, err
	}
	if err := f.validate(); err != nil {
		return nil, err
	}
	// A struct forgets the order of its keys, and only a decoder can be strict.
	var ordered struct{ Steps []yaml.Node }
	if err := yaml.Unmarshal(data, &ordered); err != nil {
		return nil, err
	}
	for i := range f.Steps {
		f.Steps[i].keys = keysOf(&ordered.Steps[i])
		if err := f.Steps[i].spellOut(f.CRDs); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	config, err := configText(&f.Config)
	if err != nil {
		return nil, fmt.Errorf("config: %w", err)
	}
	return &Story{
		Text: f.Story, Year: f.CRDs, Until: f.Until, Config: config, Forbidden: f.Forbidden,
		Expect: f.Expect, Tolerate: f.Tolerate, AWS: f.AWS, steps: f.Steps,
	}, nil
}

func (f *file) validate() error {
	var problems []error
	require := func(ok bool, format string, args ...any) {
		if !ok {
			problems = append(problems, fmt.Errorf(format, args...))
		}
	}
	require(f.Story != "", "story is missing")
	require(Kinds(f.CRDs) != nil, "crds: no kinds are known for %d", f.CRDs)
	require(f.Expect != nil, "expect is missing; write [] for a healthy fleet")
	for i, s := range f.Steps {
		if s.At == nil {
			require(false, "step %d: at is missing", i+1)
			continue
		}
		require(*s.At >= 0 && max(*s.At, s.Through) <= f.Until, "step %d is outside 0m to until", i+1)
		once := s.Every == 0 && s.Through == 0
		require(once || s.Every > 0 && s.Through >= *s.At, "step %d: a repeat needs every, and through not before at", i+1)
	}
	expected := f.Expect
	if f.AWS != nil {
		require(f.AWS.Expect != nil, "aws: expect is missing; write [] for a healthy fleet")
		expected = slices.Concat(expected, f.AWS.Expect)
	}
	for _, e := range expected {
		require(e.Alert != "", "an expected alert has no name")
		require(e.Fires[1] > 0 && e.Fires[0] <= e.Fires[1], "%s: fires needs [first, last]", e.Alert)
		require(e.Resolves == nil || e.Resolves[0] <= e.Resolves[1], "%s: resolves needs [first, last]", e.Alert)
	}
	return errors.Join(problems...)
}

// keysOf lists the keys of a mapping in order, following aliases and merge keys.
func keysOf(node *yaml.Node) []string {
	var keys []string
	switch node.Kind {
	case yaml.AliasNode:
		return keysOf(node.Alias)
	case yaml.SequenceNode:
		for _, merged := range node.Content {
			keys = append(keys, keysOf(merged)...)
		}
	default:
		for i := 0; i < len(node.Content); i += 2 {
			if key := node.Content[i].Value; key == "<<" {
				keys = append(keys, keysOf(node.Content[i+1])...)
			} else {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// configText accepts the config file as a mapping or as a block of text.
func configText(node *yaml.Node) ([]byte, error) {
	switch node.Kind {
	case 0:
		return nil, nil
	case yaml.ScalarNode:
		return []byte(node.Value), nil
	default:
		return yaml.Marshal(node)
	}
}
