package resource

import (
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// Freeze is a NodePool's disruption budget that lets no drifted node be replaced.
type Freeze struct {
	// Schedule says when each of its windows opens. It is nil for one that is always in force.
	Schedule cron.Schedule
	Duration time.Duration
}

// budgets is the disruption budget being read, and the freezes so far.
type budgets struct {
	zero, hasReasons, coversDrift bool
	schedule                      string
	duration                      time.Duration
	freezes                       []Freeze
}

var readBudgets = list(object(fields[budgets]{
	"nodes":    text(func(b *budgets, v []byte) { b.zero = len(v) > 0 && strings.Trim(string(v), "0%") == "" }),
	"schedule": text(func(b *budgets, v []byte) { b.schedule = string(v) }),
	"duration": duration(func(b *budgets, v time.Duration) { b.duration = v }),
	"reasons": list(text(func(b *budgets, v []byte) {
		b.hasReasons, b.coversDrift = true, b.coversDrift || string(v) == "Drifted"
	}), nil),
}), func(b *budgets) {
	if b.zero && (b.coversDrift || !b.hasReasons) {
		if b.schedule == "" {
			b.freezes = append(b.freezes, Freeze{})
		} else if schedule, err := cron.ParseStandard("TZ=UTC " + b.schedule); err == nil { // as Karpenter reads it
			b.freezes = append(b.freezes, Freeze{schedule, b.duration})
		}
	}
	*b = budgets{freezes: b.freezes}
})

func (d *draft) freezes() *[]Freeze {
	if freezes := later(readBudgets, d.budgets).freezes; freezes != nil {
		return &freezes
	}
	return nil
}
