package catalog

import "cmp"

// eventRule is the catalog's entry for the reason of an Event.
type eventRule struct {
	Signal     Signal      `yaml:"signal"`
	Exceptions []exception `yaml:"exceptions"`
}

// HasEvents reports whether findings read Events about this kind.
func (k *Kind) HasEvents() bool { return len(k.events) > 0 }

// EventSignal says what an Event about this kind speaks of; 0 if nothing.
func (k *Kind) EventSignal(reason, message string) Signal {
	rule := k.events[reason]
	for _, e := range rule.Exceptions {
		if e.applies(Report{Reason: reason, Message: message}, 0) {
			return cmp.Or(e.Signal, rule.Signal)
		}
	}
	return rule.Signal
}
