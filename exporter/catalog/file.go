package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// file is the format of the built-in catalog and of the user's config file.
type file struct {
	Watch       watchSection           `yaml:"watch"`
	Messages    *bool                  `yaml:"messages"`
	Thresholds  thresholds             `yaml:"thresholds"`
	Overrides   []override             `yaml:"overrides"`
	Kinds       map[string]kindSection `yaml:"kinds"`
	Labels      map[string]string      `yaml:"labels"`
	FixedLabels map[string]string      `yaml:"fixedLabels"`
	AWS         awsSection             `yaml:"aws"`
}

type watchSection struct {
	Groups []string `yaml:"groups"`
	Add    []string `yaml:"add"`
	Remove []string `yaml:"remove"`
}

type kindSection struct {
	Role       Role                 `yaml:"role"`
	Conditions map[string]*rule     `yaml:"conditions"`
	Events     map[string]eventRule `yaml:"events"`
}

// parseFile reads the one YAML document that has content. Empty documents, as
// templating leaves them, are passed over.
func parseFile(content []byte) (file, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	var found *file
	for {
		var document *file
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			if found == nil {
				return file{}, nil
			}
			return *found, found.validate()
		case err != nil:
			return file{}, inUsersWords(err)
		case document != nil && found != nil:
			return file{}, errors.New("the file has more than one YAML document: merge them into one")
		case document != nil:
			found = document
		}
	}
}

func (f *file) validate() error {
	mistakes := slices.Concat(f.labelMistakes(), f.AWS.mistakes())
	checkPattern := func(where, pattern string) {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			mistakes = append(mistakes, fmt.Errorf("%s: %q is not a name or a pattern with *", where, pattern))
		}
	}
	for _, pattern := range slices.Concat(f.Watch.Groups, f.Watch.Add, f.Watch.Remove) {
		checkPattern("watch", pattern)
		if group, _, _ := strings.Cut(pattern, "/"); group != strings.ToLower(group) || strings.Count(pattern, "/") > 1 {
			mistakes = append(mistakes, fmt.Errorf("watch: write %q as group or group/Kind, such as karpenter.sh/NodeClaim", pattern))
		}
	}
	for _, pattern := range mostSpecificFirst(f.Kinds) {
		kind := f.Kinds[pattern]
		checkPattern("kinds", pattern)
		if strings.Count(pattern, "/") != 1 {
			mistakes = append(mistakes, fmt.Errorf("kinds: write %q as group/Kind, such as cluster.x-k8s.io/Machine", pattern))
		}
		for conditionType, rule := range kind.Conditions {
			checkPattern("kinds: "+pattern, conditionType)
			if rule == nil {
				mistakes = append(mistakes, fmt.Errorf(`kinds: %s: %s is empty: give it at least healthy: "True", "False" or any`, pattern, conditionType))
			}
		}
	}
	return errors.Join(mistakes...)
}

var unknownKey = regexp.MustCompile(`field (\S+) not found in type catalog\.(\w+)`)

var wrongShape = regexp.MustCompile("cannot unmarshal !!\\w+ (`.*` )?into (\\[]|map\\[|catalog\\.\\w+(Section|Role|Rule)\\b|catalog\\.(file|match|override|rule|exception)\\b)\\S*")

// keysBySection returns the keys of each part of the file, by the name of its type.
func keysBySection() map[string][]string {
	keys := map[string][]string{}
	for _, section := range []reflect.Type{
		reflect.TypeFor[file](), reflect.TypeFor[watchSection](), reflect.TypeFor[kindSection](), reflect.TypeFor[rule](),
		reflect.TypeFor[eventRule](), reflect.TypeFor[exception](), reflect.TypeFor[override](), reflect.TypeFor[match](),
		reflect.TypeFor[awsSection](), reflect.TypeFor[awsRole](),
	} {
		for field := range section.Fields() {
			keys[section.Name()] = append(keys[section.Name()], field.Tag.Get("yaml"))
		}
	}
	return keys
}

// inUsersWords replaces the Go types in the YAML library's complaints with what would be right.
func inUsersWords(err error) error {
	keys := keysBySection()
	text := unknownKey.ReplaceAllStringFunc(err.Error(), func(complaint string) string {
		parts := unknownKey.FindStringSubmatch(complaint)
		return fmt.Sprintf("unknown key %q: the keys here are %s", parts[1], strings.Join(keys[parts[2]], ", "))
	})
	text = wrongShape.ReplaceAllStringFunc(text, func(complaint string) string {
		if strings.Contains(complaint, " into []") {
			return "write a list here, such as [a, b], or each entry on a line that starts with a dash"
		}
		return "write keys with their values here, such as {key: value}"
	})
	return errors.New(strings.TrimPrefix(text, "yaml: unmarshal errors:\n  "))
}
