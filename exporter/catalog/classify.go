package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// rule is the catalog's entry for a condition type. docs/configuration.md
// describes each key.
type rule struct {
	Healthy     polarity    `yaml:"healthy"`
	OK          []string    `yaml:"ok"`
	Progressing []string    `yaml:"progressing"`
	Failed      []string    `yaml:"failed"`
	Unknown     []string    `yaml:"unknown"`
	Otherwise   State       `yaml:"otherwise"`
	Signal      Signal      `yaml:"signal"`
	Exceptions  []exception `yaml:"exceptions"`
	NormalEarly []string    `yaml:"normalEarly"`
	ClearedBy   string      `yaml:"clearedBy"`
	NeverClears bool        `yaml:"neverClears"`
}

// exception changes how findings read some of a condition's reasons or messages.
type exception struct {
	State   State          `yaml:"state"`
	Reasons []string       `yaml:"reasons"`
	Message messagePattern `yaml:"message"`
	Signal  Signal         `yaml:"signal"`
	ReadAs  State          `yaml:"readAs"`
	Began   time.Duration  `yaml:"began"`
	Unless  string         `yaml:"unless"`
}

type messagePattern struct{ *regexp.Regexp }

func (p *messagePattern) UnmarshalYAML(node *yaml.Node) (err error) {
	if p.Regexp, err = regexp.Compile(node.Value); err != nil {
		return fmt.Errorf("line %d: message: %w", node.Line, err)
	}
	return nil
}

// Report is a condition as a controller wrote it, less its time.
type Report struct{ Type, Status, Reason, Severity, Message string }

// Meaning is what the catalog makes of a Report.
type Meaning struct {
	// State is the exported class. It depends on the type, status, reason and severity.
	State State
	// Reading is the class that findings go by. It can also depend on the message.
	Reading State
	Signal  Signal
	// NormalEarly marks a failure that is a routine wait on an object that has never been up.
	NormalEarly bool
	// NeverClears marks a failure that its controller leaves behind when it is over.
	NeverClears bool
	// MayHaveBeenBusy marks a condition that also reports long, harmless work. In the newer style it keeps its time when that gives way to an error.
	MayHaveBeenBusy bool
	// ClearedBy names a condition whose later recovery ends this one's failure, or a kind of which a later child does.
	ClearedBy string
	// Unless names a condition that says the same better, wherever it exists.
	Unless string
	// Retried marks an error that names its request, so that each retry writes it anew.
	Retried bool
	// Began is how long the activity had run, at least, when the condition was written.
	Began time.Duration
}

// Lists reports whether the catalog names a condition type of this kind,
// rather than a pattern of it.
func (k *Kind) Lists(conditionType []byte) bool {
	return slices.ContainsFunc(k.rules, func(r namedRule) bool { return r.pattern == string(conditionType) })
}

// Listed yields the condition types that Lists holds for, some of them twice.
func (k *Kind) Listed(yield func(string) bool) {
	for _, r := range k.rules {
		if !strings.ContainsFunc(r.pattern, isWildcard) && !yield(r.pattern) {
			return
		}
	}
}

// Classify says what a condition of this kind means.
func (k *Kind) Classify(report Report) Meaning {
	var (
		rules   = make([]namedRule, 0, 8)
		merged  rule
		meaning Meaning
	)
	for _, r := range k.rules {
		if !matches(r.pattern, report.Type) {
			continue
		}
		rules = append(rules, r)
		merged.Healthy = cmp.Or(merged.Healthy, r.Healthy)
		merged.Otherwise = cmp.Or(merged.Otherwise, r.Otherwise)
		merged.Signal = cmp.Or(merged.Signal, r.Signal)
		meaning.ClearedBy = cmp.Or(meaning.ClearedBy, r.ClearedBy)
		meaning.NeverClears = meaning.NeverClears || r.NeverClears
		meaning.MayHaveBeenBusy = meaning.MayHaveBeenBusy || slices.ContainsFunc(r.Exceptions, func(e exception) bool {
			return e.State == Progressing && e.Signal == Informs
		})
		meaning.NormalEarly = meaning.NormalEarly || bestMatch(r.NormalEarly, report, false) > 0
	}
	if merged.Healthy == 0 {
		// Nothing says at which status it rests, but these words mean trouble at any.
		switch {
		case report.Status == "False" && (report.Severity == "Warning" || report.Severity == "Error"):
			merged.Healthy = healthyWhenTrue
		case report.Status != "Unknown" && strings.HasSuffix(report.Reason, "Failed"):
			return Meaning{State: Failed, Reading: Failed, Signal: cmp.Or(merged.Signal, Cause)}
		default:
			return Meaning{State: Unknown, Reading: Unknown, Signal: Silent}
		}
	}
	meaning.Retried = namesRequest(report.Message)
	// Without a request id, an error that goes on is not written again either.
	meaning.NeverClears = meaning.NeverClears && meaning.Retried
	if merged.Healthy == healthyEitherWay {
		merged.Signal = cmp.Or(merged.Signal, Silent)
	}
	meaning.State = stateOf(report, rules, &merged)
	meaning.Reading, meaning.Signal = meaning.State, cmp.Or(merged.Signal, Cause)
	if meaning.State == OK || meaning.Signal == Silent {
		return meaning
	}
	for _, r := range rules {
		// A derived condition carries the reasons of others, which say nothing of its own part.
		if r.pattern == "*" && (meaning.Signal == Summary || meaning.Signal.IsMirror()) {
			continue
		}
		if i := slices.IndexFunc(r.Exceptions, func(e exception) bool { return e.applies(report, meaning.State) }); i >= 0 {
			e := r.Exceptions[i]
			meaning.Reading, meaning.Signal = cmp.Or(e.ReadAs, meaning.State), cmp.Or(e.Signal, meaning.Signal)
			meaning.Began, meaning.Unless = e.Began, e.Unless
			break
		}
	}
	return meaning
}

// namesRequest looks for a request id as either generation of AWS' SDK writes it.
func namesRequest(message string) bool {
	return strings.Contains(message, "RequestID") || strings.Contains(message, "request id")
}

func stateOf(report Report, rules []namedRule, merged *rule) State {
	atRest := report.Status == polarityNames[merged.Healthy]
	for _, r := range rules {
		if state := r.listedState(report, atRest); state != 0 {
			return state
		}
	}
	switch {
	case atRest:
		return OK
	case merged.Otherwise != 0:
		return merged.Otherwise
	case report.Status == "Unknown":
		return Unknown
	case merged.Healthy == healthyEitherWay:
		return OK
	case strings.HasSuffix(report.Reason, "Failed"):
		return Failed
	case report.Severity == "Info", merged.Healthy == healthyWhenFalse:
		return Progressing
	}
	return Failed
}

// listedState returns the state whose list matches the reason most closely.
func (r *rule) listedState(report Report, atRest bool) (found State) {
	best := 0
	for state, reasons := range [...][]string{OK: r.OK, Unknown: r.Unknown, Progressing: r.Progressing, Failed: r.Failed} {
		if score := bestMatch(reasons, report, atRest); score > best {
			best, found = score, State(state)
		}
	}
	return found
}

// bestMatch scores the closest of entries like Reason, Reason/Severity and
// Reason/Status; 0 is no match. At its healthy status a condition matches only
// an entry that names that status.
func bestMatch(entries []string, report Report, atRest bool) (best int) {
	for _, entry := range entries {
		reason, qualifier, qualified := strings.Cut(entry, "/")
		fits := qualifier == report.Status || !atRest && (!qualified || qualifier == report.Severity)
		if fits && matches(reason, report.Reason) {
			best = max(best, 1+2*specificity(reason)+strings.Count(entry, "/"))
		}
	}
	return best
}

func (e exception) applies(report Report, state State) bool {
	return (e.State == 0 || e.State == state) &&
		(e.Reasons == nil || bestMatch(e.Reasons, report, false) > 0) &&
		(e.Message.Regexp == nil || e.Message.MatchString(report.Message))
}
